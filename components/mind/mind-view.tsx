"use client";

import type { ReactNode } from "react";
import type { Overview } from "@/lib/schema/figures/views";
import { WeeklyMixCard } from "../activity/weekly-mix-card";
import { setUrlState } from "../data/use-url-state";
import { FindingsCard } from "../findings/findings-card";
import { MindPortrait } from "../portrait/mind-portrait";
import { ActivityCard } from "./activity-card";
import { FirstRecords } from "./first-records";
import { Footnotes } from "./footnotes";
import { Glance } from "./glance";
import { Headline } from "./headline";
import { OverviewPage } from "./overview-page";
import { hasPortrait } from "./query";

/** On a phone its cards join the one column, with the portrait between them. Without cards it gives way. */
const SIDE = "flex min-w-0 flex-1 flex-col gap-5 empty:hidden max-lg:contents lg:*:last:grow";

function Mind({ overview }: { overview: Overview }): ReactNode {
  const { period, findings, dismissed, status } = overview;
  return (
    <>
      <Headline overview={overview} />
      <Glance overview={overview} />
      <div className="mt-4 flex flex-col gap-4 lg:mt-5 lg:flex-row lg:gap-5">
        <div className="grid min-w-0 empty:hidden max-lg:order-1 lg:flex-[1.6]">
          {hasPortrait(overview) ? (
            <MindPortrait overview={overview} />
          ) : (
            <WeeklyMixCard current={period.name} onPick={(week) => setUrlState({ period: week })} />
          )}
        </div>
        <div className={SIDE}>
          <FindingsCard
            findings={findings.slice(1)}
            dismissed={dismissed}
            period={period.name}
            isNeeded={status === "needs-you"}
          />
          <ActivityCard overview={overview} className="max-lg:order-2" />
        </div>
      </div>
      <Footnotes overview={overview} />
    </>
  );
}

export function MindView(): ReactNode {
  return (
    <OverviewPage>
      {(overview) =>
        overview.hasCountedRecords || overview.portrait.spokes.length > 0 ? (
          <Mind overview={overview} />
        ) : (
          <FirstRecords mind={overview.mind} />
        )
      }
    </OverviewPage>
  );
}
