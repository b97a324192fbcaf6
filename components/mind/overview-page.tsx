import type { ReactNode } from "react";
import type { Overview } from "@/lib/schema/figures/views";
import { RawFigures } from "../data/raw";
import { useAgentQuery } from "../data/use-agent-query";
import { setUrlState, useUrlState } from "../data/use-url-state";
import { Loaded } from "../ui/states";
import { PeriodPicker } from "./period-picker";
import { asksForRaw, overviewQuery } from "./query";

/** A page about the period that its address names. */
export function OverviewPage({ children }: { children: (overview: Overview) => ReactNode }): ReactNode {
  const [params] = useUrlState();
  const overview = useAgentQuery("GET /api/v1/agents/{agent}/overview", { query: overviewQuery(params) });
  return (
    <RawFigures value={asksForRaw(params)}>
      <Loaded query={overview} className="mt-6 h-[80dvh]">
        {children}
      </Loaded>
    </RawFigures>
  );
}

export function OverviewPeriod({ overview: { period, portrait } }: { overview: Overview }): ReactNode {
  return <PeriodPicker current={period} weeks={portrait.weeks} onPick={(name) => setUrlState({ period: name })} />;
}
