import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import { counted, percent, whole } from "@/lib/common/words";
import { completionIn } from "@/lib/mind/figures/results";
import { costInWords } from "@/lib/mind/usage/words";
import { extremesOf, recordOf, STRONGEST, WEAKEST } from "@/lib/portrait/highlights";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import { pictureOf } from "@/lib/portrait/picture";
import type { Mind } from "@/lib/schema/figures/mind";
import type { Spoke } from "@/lib/schema/figures/portrait";
import type { Overview } from "@/lib/schema/figures/views";
import { ratio } from "@/lib/stats/ratio";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { setUrlState } from "../data/use-url-state";
import { RowsLink } from "../records/rows-link";
import { Link } from "../ui/link";
import { paidSessions, SESSIONS_BEHIND } from "./figure-rows";
import { OverviewPeriod } from "./overview-page";

type Props = { overview: Overview };
type TileProps = { label: string; value: ReactNode; isUnknown?: boolean; children: ReactNode };

function Tile({ label, value, isUnknown, children }: TileProps): ReactNode {
  return (
    <div className="min-w-0 bg-card px-4 py-3 text-[13px] text-muted sm:px-5 sm:py-3.5">
      <dt>{label}</dt>
      <dd
        className={clsx("font-serif text-[22px] leading-tight wrap-anywhere sm:text-[28px]", !isUnknown && "text-ink")}
      >
        {value}
      </dd>
      <dd>{children}</dd>
    </div>
  );
}

function Extremes({ overview: { portrait, lens } }: Props): ReactNode {
  const { strongest, weakest, judged } = useMemo(() => extremesOf(pictureOf(portrait, lens).spokes), [portrait, lens]);
  const { unit, spoke: noun } = LENS_WORDS[lens];
  const tile = (label: string, spoke: Spoke | undefined, otherwise: string): ReactNode => {
    if (!spoke)
      return (
        <Tile label={label} value={judged > 0 ? "Nothing" : "Can’t tell"} isUnknown>
          {judged > 0 ? otherwise : `Too few ${unit[1]} have a known result`}
        </Tile>
      );
    const open = (): void => setUrlState({ spoke: spoke.key });
    const name = (
      <button type="button" className="line-clamp-2 text-left hover:text-link" title={spoke.label} onClick={open}>
        {spoke.label}
      </button>
    );
    return (
      <Tile label={label} value={name}>
        {recordOf(spoke, lens)}
      </Tile>
    );
  };
  return (
    <>
      {tile(STRONGEST, strongest, `No ${noun[0]} works more often than it fails`)}
      {tile(WEAKEST, weakest, `No other ${noun[0]} has failed more than once`)}
    </>
  );
}

function shareCompleted(mind: Mind): number | null {
  const { count, total } = completionIn(mind);
  return ratio(count, total);
}

function Completed({ overview: { mind, before, period } }: Props): ReactNode {
  const { count, total } = completionIn(mind);
  if (total === 0)
    return (
      <Tile label="Completed" value="Can’t tell" isUnknown>
        No session says how it ended
      </Tile>
    );
  const earlier = before && shareCompleted(before.mind);
  const share = (
    <RowsLink {...SESSIONS_BEHIND.completed(mind, period.name)} className="hover:text-link">
      {percent(count / total)}
    </RowsLink>
  );
  return (
    <Tile label="Completed" value={share}>
      {whole(count)} of {counted(total, "session")}
      {total < mind.sessions.total && " with a result"}
      {earlier !== null && `; ${percent(earlier)} before`}
    </Tile>
  );
}

function Cost({ overview: { mind, before, period } }: Props): ReactNode {
  const { href } = useAgent();
  const { cost, unpriced } = mind.usage;
  if (cost === null && unpriced.length === 0)
    return (
      <Tile label="Cost" value="Can’t tell" isUnknown>
        No tokens or costs were logged
      </Tile>
    );
  const earlier = before?.mind.usage;
  const amount = (
    <RowsLink {...paidSessions(period.name)} className="hover:text-link">
      {costInWords(mind.usage)}
    </RowsLink>
  );
  return (
    <Tile label="Cost" value={amount}>
      {unpriced.length > 0 ? (
        <Link href={`${href("/settings")}#prices`}>
          {counted(unpriced.length, "model has", "models have")} no price
        </Link>
      ) : (
        "Estimated"
      )}
      {earlier?.cost ? `; ${costInWords(earlier)} before` : null}
    </Tile>
  );
}

/** The four things that an operator asks of a period. One that is unknown keeps its place, and says why. */
export function Glance({ overview }: Props): ReactNode {
  const { href } = useAgent();
  const { mind, period } = overview;
  const raw = useIsRaw() || undefined;
  return (
    <section aria-label="At a glance" className="mt-5">
      <div className="mb-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px] text-muted">
        <OverviewPeriod overview={overview} />
        <RowsLink {...SESSIONS_BEHIND.total(mind, period.name)} className="quiet-link mr-auto py-1">
          {counted(mind.sessions.total, "session")}
          {period.inProgress && period.name !== "all" && " so far"}
        </RowsLink>
        <Link href={href("/results", { period: period.name, raw })} className="link py-1 max-sm:hidden">
          Results and cost in full
        </Link>
      </div>
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-2xl border border-line bg-line lg:grid-cols-4">
        <Extremes overview={overview} />
        <Completed overview={overview} />
        <Cost overview={overview} />
      </dl>
    </section>
  );
}
