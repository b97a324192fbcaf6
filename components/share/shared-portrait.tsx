"use client";

import { type ReactNode, useMemo, useState } from "react";
import { counted, percent } from "@/lib/common/words";
import { spokesAt } from "@/lib/portrait/weeks";
import type { SharedView } from "@/lib/schema/shares/shares";
import { ActivityTable } from "../activity/activity-table";
import { PortraitCard } from "../portrait/portrait-card";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Stat } from "../ui/stat";
import { describeShare } from "./describe";
import { Highlights } from "./highlights";

/** All that a viewer sees. The operator's preview is this same component on the same data. */
export function SharedPortrait({ view, Heading }: { view: SharedView; Heading: "h1" | "h2" }): ReactNode {
  const { name, period, evidenceLabel, portrait, activity } = view;
  const [picked, setPicked] = useState<string>();
  // The last week is the share's own period, which also has what a bare week lacks, such as self-ratings.
  const week = portrait.weeks.slice(0, -1).find((candidate) => candidate.week === picked);
  const spokes = useMemo(() => (week ? spokesAt(portrait, week) : portrait.spokes), [portrait, week]);
  return (
    <div className="@container">
      <div className={`mx-auto ${activity ? "" : "max-w-[900px]"}`}>
        <header className="pb-5">
          <Heading className="font-serif text-[26px] leading-tight wrap-anywhere sm:text-[36px]">
            The mind of {name}
          </Heading>
          <p className="mt-1 text-[13px] text-muted">{describeShare(view)}</p>
          <Highlights spokes={spokes} />
        </header>
        <div
          className={`grid items-start gap-5 ${activity ? "@5xl:grid-cols-[minmax(0,1.9fr)_minmax(0,1fr)]" : "grid-cols-1"}`}
        >
          <PortraitCard
            portrait={portrait}
            spokes={spokes}
            end={week?.endsAt ?? period.to}
            lens={view.lens}
            over={week ? `Up to the week of ${formatDay(week.firstDay)}` : evidenceLabel}
            onPickWeek={(chosen) => setPicked(chosen.week)}
          />
          {activity && (
            <Card title="Activity" aside={period.label}>
              <dl className="mb-4">
                <Stat label="Evenness" value={percent(activity.evenness)}>
                  over {counted(activity.sessions, "session")}
                </Stat>
              </dl>
              <ActivityTable distribution={activity.distribution} />
            </Card>
          )}
        </div>
      </div>
    </div>
  );
}
