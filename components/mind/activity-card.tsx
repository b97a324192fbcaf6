import { type ReactNode, useState } from "react";
import { counted } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { ActivityTable } from "../activity/activity-table";
import { useAgent } from "../data/current-agent";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { sessionsOfType } from "./figure-rows";
import { TagLink } from "./tag-link";

const ROWS_SHOWN = 8;

type Props = { overview: Overview; className?: string };

export function ActivityCard({
  overview: { mind, before, period, hasNewerTargets, retired },
  className,
}: Props): ReactNode {
  const { href } = useAgent();
  const [showsAll, setShowsAll] = useState(false);
  const { sessions, targetTotal } = mind;
  const distribution = mind.distribution.filter(({ key, count }) => count > 0 || !retired.includes(key));
  const hidden = mind.distribution.length - distribution.length;
  if (distribution.length === 0) return null;
  const isLong = distribution.length > ROWS_SHOWN;
  const rows = isLong
    ? distribution.toSorted((a, b) => b.count - a.count).slice(0, showsAll ? undefined : ROWS_SHOWN)
    : distribution;
  return (
    <Card title="Activity" aside="What its sessions went on" className={className}>
      <ActivityTable
        distribution={rows}
        before={before?.mind.sessions.total ? before.mind.distribution : undefined}
        link={(type, when, text) => {
          const side = when === "before" && before ? before : { mind, period };
          return (
            <RowsLink {...sessionsOfType(side.mind, side.period.name, type)} className="quiet-link">
              {text}
            </RowsLink>
          );
        }}
      />
      <p className="flex flex-wrap gap-x-4 text-[13px] text-muted *:mt-1 *:py-0.5">
        {isLong && (
          <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${distribution.length}`}
          </button>
        )}
        {sessions.untyped > 0 && (
          <TagLink field="type" period={period.name} count={sessions.untyped}>
            {counted(sessions.untyped, "session")} with no activity
          </TagLink>
        )}
        {hidden > 0 && <Link href={href("/types")}>{hidden} no longer done</Link>}
        <Link href={href("/variety", { period: period.name })}>How varied it is</Link>
        {hasNewerTargets && (
          <span>
            These are the targets of that time. <Link href={href("/types")}>Yours have changed since.</Link>
          </span>
        )}
        {targetTotal === null && <Link href={href("/types")}>Set targets</Link>}
        {targetTotal !== null && Math.abs(targetTotal - 100) > 1e-6 && (
          <span>The targets total {Number(targetTotal.toFixed(2))}, so each is shown as its part of that.</span>
        )}
      </p>
    </Card>
  );
}
