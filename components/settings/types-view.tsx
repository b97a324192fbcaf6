"use client";

import type { ReactNode } from "react";
import { useAgentQuery } from "../data/use-agent-query";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { isRetired, NameList } from "./name-list";
import { TargetHistoryCard } from "./target-history-card";
import { TargetsForm } from "./targets-form";
import { TypeRulesForm } from "./type-rules-form";

export function TypesView(): ReactNode {
  const agent = useAgentQuery("GET /api/v1/agents/{agent}");
  const typeRules = useAgentQuery("GET /api/v1/agents/{agent}/type-rules");
  return (
    <>
      <PageHeader title="Activities">
        What it spends its sessions on, how much of each you want, and how an activity is inferred when it declares
        none.
      </PageHeader>
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_minmax(0,1.6fr)]">
        <div className="grid min-w-0 gap-5">
          <Card
            title="Activities and targets"
            intro="A target is a weight, and they need not total 100. Edit an activity to rename, merge or archive it."
          >
            <Loaded query={agent}>{(settings) => <TargetsForm agent={settings} />}</Loaded>
          </Card>
          {agent.data && agent.data.targetHistory.length > 0 && <TargetHistoryCard agent={agent.data} />}
          <Card title="Merged and archived">
            <NameList kind="type" only={isRetired} empty={<p className="text-[13px] text-muted">None.</p>} />
          </Card>
        </div>
        <Card
          title="Rules that infer an activity"
          intro="The first rule that matches wins. An activity that the agent declared, or that you set by hand, is never touched."
        >
          <Loaded query={typeRules}>
            {({ rules }) => <TypeRulesForm key={JSON.stringify(rules)} saved={rules} />}
          </Loaded>
        </Card>
      </div>
    </>
  );
}
