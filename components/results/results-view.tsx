"use client";

import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import { completionIn } from "@/lib/mind/figures/results";
import { costInWords } from "@/lib/mind/usage/words";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { SESSIONS_BEHIND } from "../mind/figure-rows";
import { OverviewPage, OverviewPeriod } from "../mind/overview-page";
import { WhyItFailsCard } from "../portrait/why-it-fails-card";
import { RowsLink } from "../records/rows-link";
import { Link } from "../ui/link";
import { PageHeader } from "../ui/page-header";
import { CostCard } from "../usage/cost-card";
import { ResultsCard } from "./results-card";

function headlineOf({ mind }: Overview): string {
  const { count, total } = completionIn(mind);
  const cost = mind.usage.cost ? costInWords(mind.usage) : null;
  if (total === 0) return cost ? `It cost about ${cost}.` : "Nothing in this period says how it went, or what it cost.";
  const known = total < mind.sessions.total ? " with a result" : "";
  return `It completed ${whole(count)} of ${counted(total, "session")}${known}${cost ? `, and cost about ${cost}` : ""}.`;
}

function Results({ overview }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const { mind, period, before } = overview;
  const shown = { period: period.name, raw: useIsRaw() };
  const isCut = before !== null && before.period.to < period.from;
  const isLacking = completionIn(mind).total === 0 || mind.usage.cost === null;
  return (
    <>
      <PageHeader title={headlineOf(overview)} actions={<OverviewPeriod overview={overview} />}>
        <RowsLink {...SESSIONS_BEHIND.total(mind, period.name)} className="quiet-link">
          {counted(mind.sessions.total, "session")}
        </RowsLink>
        {period.inProgress && period.name !== "all" && " so far"}
        {before &&
          `, ${whole(before.mind.sessions.total)} ${isCut ? "in the same days of " : ""}the ${period.isWeek ? "week" : "period"} before`}
        .{" "}
        {isLacking && (
          <>
            Transcripts and job logs hold results and cost: <Link href={href("/import")}>import them</Link>.
          </>
        )}
      </PageHeader>
      <div className="flex flex-col gap-5 lg:flex-row lg:items-start">
        <div className="grid min-w-0 flex-[1.5] gap-5 empty:hidden">
          <ResultsCard {...shown} />
          <WhyItFailsCard period={period.name} />
        </div>
        <div className="min-w-0 flex-1 empty:hidden">
          <CostCard {...shown} />
        </div>
      </div>
    </>
  );
}

export function ResultsView(): ReactNode {
  return <OverviewPage>{(overview) => <Results overview={overview} />}</OverviewPage>;
}
