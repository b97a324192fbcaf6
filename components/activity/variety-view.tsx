"use client";

import { greatest } from "d3-array";
import type { ReactNode } from "react";
import { percent, whole } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { setUrlState } from "../data/use-url-state";
import { OverviewPage, OverviewPeriod } from "../mind/overview-page";
import { CountedLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { PageHeader } from "../ui/page-header";
import { Stat } from "../ui/stat";
import { DepthCard } from "./depth-card";
import { MotivesCard } from "./motives-card";
import { varietyFigures } from "./variety-figures";
import { WeeklyMixCard } from "./weekly-mix-card";

function headlineOf({ mind, isScheduled }: Overview, used: number): string {
  const most = greatest(mind.distribution, ({ count }) => count);
  if (!most?.count) return "No session in this period has an activity.";
  if (used === 1) return `Its one activity was ${most.label}.`;
  const did = `It did ${whole(used)} activities`;
  return isScheduled
    ? `${did}, in the mix that its schedule sets.`
    : `${did}, led by ${most.label} with ${percent(most.share)}.`;
}

function Variety({ overview }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const { mind, period, isScheduled } = overview;
  const used = mind.distribution.filter(({ count }) => count > 0).length;
  const hasMotives = mind.steered !== null || (used > 1 && !isScheduled && mind.triggerCoverage.tagged > 0);
  const figures = varietyFigures(overview);
  return (
    <>
      <PageHeader title={headlineOf(overview, used)} actions={<OverviewPeriod overview={overview} />}>
        <Link href={href("/types")}>{used === 0 ? "Let rules sort its sessions" : "Set targets"}</Link>, or{" "}
        <CountedLink href={href("/tagging")}>tag sessions by hand</CountedLink> with their activity, trigger and
        project.
      </PageHeader>
      <div className="grid gap-5 lg:grid-cols-2 *:first:col-span-full *:last:even:col-span-full">
        {figures.length > 0 && (
          <Card>
            <dl className="grid gap-x-8 gap-y-5 md:grid-cols-3">
              {figures.map(({ label, value, details, meaning }) => (
                <Stat key={label} label={label} value={value}>
                  <span className="flex flex-wrap gap-x-3 text-ink">{details}</span>
                  <span className="mt-1 block">{meaning}</span>
                </Stat>
              ))}
            </dl>
          </Card>
        )}
        {hasMotives && <MotivesCard mind={mind} period={period.name} />}
        <DepthCard depth={mind.depth} period={period.name} />
        <WeeklyMixCard current={period.name} onPick={(week) => setUrlState({ period: week })} />
      </div>
    </>
  );
}

export function VarietyView(): ReactNode {
  return <OverviewPage>{(overview) => <Variety overview={overview} />}</OverviewPage>;
}
