"use client";

import { type ReactNode, useMemo } from "react";
import { counted } from "@/lib/common/words";
import { describeDistortion, inSlotsOf } from "@/lib/mind/figures/raw-and-clean";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgentQuery } from "../data/use-agent-query";
import { useUrlState } from "../data/use-url-state";
import { PeriodPicker, periodChoice } from "../mind/period-picker";
import { RadialPortrait } from "../portrait/radial-portrait";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Empty, Loaded } from "../ui/states";
import { NewRuleCard } from "./new-rule-card";
import { RulesCard } from "./rules-card";

function SideBySide({ raw, clean }: { raw: Overview; clean: Overview }): ReactNode {
  const sides = useMemo(
    () => [
      { title: "Raw", mind: raw.mind, spokes: raw.portrait.spokes },
      { title: "Cleaned", mind: clean.mind, spokes: inSlotsOf(raw.portrait.spokes, clean.portrait.spokes) },
    ],
    [raw, clean],
  );
  return sides.map(({ title, mind, spokes }) => (
    <Card
      key={title}
      title={title}
      aside={`${counted(mind.sessions.total, "session")}, ${counted(mind.attempts.total, "call")}`}
    >
      {spokes.length > 0 ? (
        <RadialPortrait label={`${title} portrait`} spokes={spokes} lens={clean.lens} />
      ) : (
        <Empty title="No calls in this period" />
      )}
    </Card>
  ));
}

export function SelfImageView(): ReactNode {
  const [{ period = "all" }, setUrl] = useUrlState();
  const clean = useAgentQuery("GET /api/v1/agents/{agent}/overview", { query: { period } });
  const { lens, lookback, mind } = clean.data ?? {};
  const raw = useAgentQuery(
    "GET /api/v1/agents/{agent}/overview",
    { query: { period, lens, lookback, raw: true } },
    { enabled: lens !== undefined },
  );
  return (
    <>
      <PageHeader
        title={
          raw.data && clean.data
            ? describeDistortion(raw.data.portrait.spokes, clean.data.portrait.spokes)
            : "A clean self-image"
        }
        actions={<PeriodPicker current={periodChoice(period)} onPick={(name) => setUrl({ period: name })} />}
      >
        What is set aside stays stored, but counts nowhere and never reaches the agent. See those{" "}
        <RowsLink of="sessions" query={{ period, show: "excluded" }} count={mind?.sessions.excluded}>
          sessions
        </RowsLink>
        ,{" "}
        <RowsLink of="attempts" query={{ period, show: "excluded" }} count={mind?.attempts.excluded}>
          calls
        </RowsLink>{" "}
        and{" "}
        <RowsLink of="reflections" query={{ period, show: "excluded" }} count={mind?.reflections.excluded}>
          reflections
        </RowsLink>
        .
      </PageHeader>
      <div className="grid gap-5 lg:grid-cols-2">
        <Loaded query={clean} className="h-96 lg:col-span-2">
          {(cleaned) => (
            <Loaded query={raw} className="h-96 lg:col-span-2">
              {(whole) => <SideBySide raw={whole} clean={cleaned} />}
            </Loaded>
          )}
        </Loaded>
        <RulesCard />
        <NewRuleCard />
      </div>
    </>
  );
}
