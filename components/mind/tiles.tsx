// Each tile is left out where the records cannot answer it.

import { greatest } from "d3-array";
import type { ReactNode } from "react";
import { counted, percent, whole } from "@/lib/common/words";
import { completionIn } from "@/lib/mind/figures/results";
import { costInWords } from "@/lib/mind/usage/words";
import { recordOf } from "@/lib/portrait/highlights";
import { isMostlyUnjudged } from "@/lib/portrait/practice";
import type { Lens } from "@/lib/schema/figures/lens";
import type { Mind } from "@/lib/schema/figures/mind";
import type { Spoke } from "@/lib/schema/figures/portrait";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { setUrlState } from "../data/use-url-state";
import { type Rows, RowsLink } from "../records/rows-link";
import { Link } from "../ui/link";
import { paidSessions, SESSIONS_BEHIND, sessionsOfType } from "./figure-rows";

type Props = { overview: Overview };

function Tile({ label, value, children }: { label: string; value: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 bg-card px-4 py-3 text-[13px] text-muted sm:px-5 sm:py-3.5">
      <dt>{label}</dt>
      <dd className="font-serif text-[22px] leading-tight text-ink wrap-anywhere sm:text-[28px]">{value}</dd>
      <dd>{children}</dd>
    </div>
  );
}

function linked(text: string, rows: Rows): ReactNode {
  return (
    <RowsLink {...rows} className="line-clamp-2 w-fit hover:text-link">
      {text}
    </RowsLink>
  );
}

export function SpokeTile({ label, spoke, lens }: { label: string; spoke?: Spoke; lens: Lens }): ReactNode {
  if (!spoke) return null;
  const name = (
    <button
      type="button"
      className="line-clamp-2 text-left hover:text-link"
      onClick={() => setUrlState({ spoke: spoke.key })}
    >
      {spoke.label}
    </button>
  );
  return (
    <Tile label={label} value={name}>
      {recordOf(spoke, lens)}
    </Tile>
  );
}

/** What follows any heading that rests on activities. */
export function byAGuess({ guessed, sessions }: Mind): string {
  return guessed * 2 > sessions.total - sessions.untyped ? " (guessed from words)" : "";
}

export function BusiestTile({ overview: { mind, period } }: Props): ReactNode {
  const most = greatest(mind.distribution, ({ count }) => count);
  if (!most?.count) return null;
  return (
    <Tile label={`Does most${byAGuess(mind)}`} value={linked(most.label, sessionsOfType(mind, period.name, most.key))}>
      {counted(most.count, "session")}
    </Tile>
  );
}

/** Null where so few sessions have a result that those are no sample of the rest. */
export function shareCompleted(mind: Mind): number | null {
  const { count, total } = completionIn(mind);
  const counts = { ok: count, failed: total - count, unknown: mind.sessions.total - total };
  return total === 0 || isMostlyUnjudged([counts]) ? null : count / total;
}

export function CompletedTile({ overview: { mind, before, period } }: Props): ReactNode {
  const { count, total } = completionIn(mind);
  const [share, earlier] = [shareCompleted(mind), before && shareCompleted(before.mind)];
  if (share === null) return null;
  return (
    <Tile label="Completed" value={linked(percent(share), SESSIONS_BEHIND.completed(mind, period.name))}>
      {whole(count)} of {total < mind.sessions.total ? `${whole(total)} with a result` : counted(total, "session")}
      {earlier !== null && `; ${percent(earlier)} the period before`}
    </Tile>
  );
}

export function hasCost({ usage }: Mind): boolean {
  return usage.cost !== null || usage.unpriced.length > 0;
}

export function CostTile({ overview: { mind, before, period } }: Props): ReactNode {
  const { href } = useAgent();
  if (!hasCost(mind)) return null;
  const { unpriced } = mind.usage;
  const earlier = before?.mind.usage;
  return (
    <Tile label="Cost" value={linked(costInWords(mind.usage), paidSessions(period.name))}>
      {unpriced.length > 0 ? (
        <Link href={`${href("/settings")}#prices`}>
          {counted(unpriced.length, "model has", "models have")} no price
        </Link>
      ) : (
        "Estimated"
      )}
      {earlier?.cost ? `; ${costInWords(earlier)} the period before` : null}
    </Tile>
  );
}
