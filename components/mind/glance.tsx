import { type ReactNode, useMemo } from "react";
import { counted } from "@/lib/common/words";
import { type Extremes, extremesOf, STRONGEST, WEAKEST } from "@/lib/portrait/highlights";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import { aroundEnd, pictureOf } from "@/lib/portrait/picture";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { RowsLink } from "../records/rows-link";
import { Link } from "../ui/link";
import { SESSIONS_BEHIND } from "./figure-rows";
import { OverviewPeriod } from "./overview-page";
import { BusiestTile, byAGuess, CompletedTile, CostTile, hasCost, SpokeTile, shareCompleted } from "./tiles";

const TILES =
  "grid grid-cols-2 gap-px overflow-hidden rounded-2xl border border-line bg-line empty:hidden max-lg:*:last:odd:col-span-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none";

/** What the tiles cannot say, and why, in one quiet line. */
function Unknowns({ overview: { mind, lens }, extremes }: { overview: Overview; extremes: Extremes }): ReactNode {
  const { href } = useAgent();
  const { strongest, weakest, judged } = extremes;
  const { spoke, unit } = LENS_WORDS[lens];
  const lacksResults = judged > 0 && mind.sessions.total > 0 && shareCompleted(mind) === null;
  const unknown = [
    judged === 0 && `Can’t tell what it is strongest or weakest at: too few ${unit[1]} have a known result.`,
    lacksResults && "Too few sessions say how they ended.",
    !hasCost(mind) && "Its cost is unknown, since no tokens were logged.",
  ].filter(Boolean);
  return (
    <p className="mt-2 px-1 text-[13px] text-muted empty:hidden">
      {judged > 0 && !strongest && `No ${spoke[0]} has yet shown that it works more often than it fails. `}
      {judged > 0 && !weakest && `No ${spoke[0]} stands out as its weakest. `}
      {unknown.length > 0 && (
        <>
          {unknown.join(" ")} <Link href={href("/import")}>Add its transcripts or logs</Link>
        </>
      )}
    </p>
  );
}

/** What an operator asks of a period: what it is best and worst at, what it finished, and what that cost. */
export function Glance({ overview }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const { mind, period, portrait, lens } = overview;
  const raw = useIsRaw() || undefined;
  const extremes = useMemo(
    () => extremesOf(pictureOf(aroundEnd(portrait, period.to), lens).spokes),
    [portrait, period, lens],
  );
  const { strongest, weakest } = extremes;
  const doubt = lens === "activities" ? byAGuess(mind) : "";
  return (
    <section aria-label="At a glance" className="mt-5">
      <div className="mb-2 flex flex-wrap items-center gap-x-3 gap-y-1">
        <OverviewPeriod overview={overview} />
        <RowsLink
          {...SESSIONS_BEHIND.total(mind, period.name)}
          className="quiet-link mr-auto py-1 text-[13px] text-muted"
        >
          {counted(mind.sessions.total, "session")}
          {period.inProgress && period.name !== "all" && " so far"}
        </RowsLink>
        <Link href={href("/results", { period: period.name, raw })} className="link py-1 text-[13px]">
          <span className="max-sm:hidden">Results and cost in full</span>
          <span className="sm:hidden">In full</span>
        </Link>
      </div>
      <dl className={TILES}>
        <SpokeTile label={STRONGEST + doubt} spoke={strongest} lens={lens} />
        <SpokeTile label={WEAKEST + doubt} spoke={weakest} lens={lens} />
        {!(strongest && weakest) && <BusiestTile overview={overview} />}
        <CompletedTile overview={overview} />
        <CostTile overview={overview} />
      </dl>
      <Unknowns overview={overview} extremes={extremes} />
    </section>
  );
}
