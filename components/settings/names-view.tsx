"use client";

import type { ReactNode } from "react";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Empty } from "../ui/states";
import { AbilityList } from "./ability-list";
import { AbilityRulesCard } from "./ability-rules-card";
import { NameList } from "./name-list";

export function NamesView(): ReactNode {
  return (
    <>
      <PageHeader title="Names of abilities, tools and triggers">
        Rename, group or merge them. The records keep what the agent sent, so every change can be undone.
      </PageHeader>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Card title="Abilities" intro="What its calls were for.">
          <AbilityList />
        </Card>
        <AbilityRulesCard />
        <Card title="Tools">
          <NameList kind="skill" empty={<Empty title="No tools yet">Each appears with its first call.</Empty>} />
        </Card>
        <Card title="Triggers">
          <NameList
            kind="trigger"
            empty={<Empty title="No triggers yet">The agent sends them, or you tag them.</Empty>}
          />
        </Card>
      </div>
    </>
  );
}
