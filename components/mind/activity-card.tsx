import { sort } from "d3-array";
import { type ReactNode, useState } from "react";
import { counted } from "@/lib/common/words";
import type { TypeShare } from "@/lib/schema/figures/mind";
import type { Overview } from "@/lib/schema/figures/views";
import { ActivityTable } from "../activity/activity-table";
import { useAgent } from "../data/current-agent";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { sessionsOfType } from "./figure-rows";
import { TagLink } from "./tag-link";
import { byAGuess } from "./tiles";

const ROWS_SHOWN = 9;

type Props = { overview: Overview; className?: string };

export function ActivityCard({
  overview: { mind, before, period, hasNewerTargets, retired },
  className,
}: Props): ReactNode {
  const { href } = useAgent();
  const [showsAll, setShowsAll] = useState(false);
  const { sessions, targetTotal } = mind;
  const wasDone = (key: string): boolean =>
    before?.mind.distribution.some((type) => type.key === key && type.count > 0) ?? false;
  const matters = ({ key, count, target }: TypeShare): boolean =>
    count > 0 || Boolean(target) || (wasDone(key) && !retired.includes(key));
  if (mind.distribution.length === 0) return null;
  const ranked = sort(
    mind.distribution,
    (type) => Number(!matters(type)),
    ({ count }) => -count,
  );
  const atFirst = Math.min(ROWS_SHOWN, ranked.filter(matters).length || ROWS_SHOWN);
  const rows = showsAll ? ranked : ranked.slice(0, atFirst);
  return (
    <Card title="Activity" aside={`What its sessions went on${byAGuess(mind)}`} className={className}>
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
        {ranked.length > atFirst && (
          <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${ranked.length}`}
          </button>
        )}
        {sessions.untyped > 0 && (
          <TagLink field="type" period={period.name} count={sessions.untyped}>
            {counted(sessions.untyped, "session")} with no activity
          </TagLink>
        )}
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
