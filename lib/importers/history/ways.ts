// When a sign belongs to a session.
import type { Rank } from "./signs";
import { type Draft, gapBetween, MINUTE_MS, share, type Timed } from "./timeline";

type Fit = (draft: Draft, sign: Timed) => boolean;

/** How far a sign may lie from its session. An entry often bears the schedule's time, and a commit comes at the end. */
const REACH_MS: Record<Rank, number> = {
  run: 2 * MINUTE_MS,
  entry: 10 * MINUTE_MS,
  commit: 30 * MINUTE_MS,
  work: 5 * MINUTE_MS,
};
/** A number may come again in the next batch of tickets, or after a restart. */
const SAME_MARK_MS = 120 * MINUTE_MS;
/** Entries that follow each other as closely as this are parts of one session. Half-hourly ones are not. */
const SAME_SITTING_MS = 25 * MINUTE_MS;
/** A time without a zone may be this far from the same time with one. */
const ZONE_MS = 14 * 60 * MINUTE_MS;
const SPEAKER = /^\P{L}*(?:user|human|assistant|agent|ai|用[户戶]|助手)\P{L}*$/iu;

/** The ways of finding a session, surest first. Each is tried for all signs before the next. */
export function waysOf({ key, rank, isLoose }: { key: string; rank: Rank; isLoose?: boolean }): Fit[] {
  const isFree = (draft: Draft): boolean => rank === "commit" || rank === "work" || !draft.series.has(key);
  const ofJob =
    (reach: number): Fit =>
    (draft, { names, span }) =>
      gapBetween(draft.span, span) <= reach && isFree(draft) && share(names, draft.names);
  const isOtherJob = (draft: Draft, { sign }: Timed): boolean =>
    (isLoose && !!sign.facts.type && draft.signs.some((own) => own.sign.facts.type)) ||
    (rank === "run" && !!sign.facts.job && (!!draft.wake?.job || draft.signs.some((own) => own.sign.facts.job)));
  return [
    (draft, { marks, span }) =>
      share(marks, draft.marks) &&
      (!draft.series.has(key) || (rank !== "run" && gapBetween(draft.span, span) <= SAME_MARK_MS)),
    ofJob(MINUTE_MS / 3),
    ofJob(30 * MINUTE_MS),
    (draft, { names, day, span }) =>
      !draft.series.has(key) &&
      share(names, draft.names) &&
      (span && draft.span ? rank === "run" && gapBetween(draft.span, span) <= ZONE_MS : draft.day === day),
    (draft, timed) =>
      gapBetween(draft.span, timed.span) <= REACH_MS[rank] &&
      (rank !== "run" || (isFree(draft) && !isInTheMiddle(draft, timed, isLoose ? MINUTE_MS / 2 : REACH_MS.run))) &&
      !(rank === "commit" && !draft.wake && saysItAgain(draft, timed)) &&
      !isOtherJob(draft, timed),
  ];
}

function wordingOf({ sign }: Timed): string | undefined {
  return sign.facts.summary?.replace(/\d+/g, "");
}

/** A loop that never rests shows where it starts again by saying the same. */
function saysItAgain({ signs }: Draft, timed: Timed): boolean {
  const first = signs.find(({ rank }) => rank === timed.rank);
  return !!first && wordingOf(first) === wordingOf(timed) && gapBetween(first.span, timed.span) > 4 * MINUTE_MS;
}

/** An entry begins the next session if it has a file or a job of its own, or is headed like an earlier one and is no turn of a chat. */
function isAnotherPart({ signs, names }: Draft, timed: Timed): boolean {
  const titleOf = ({ sign }: Timed): string | undefined => sign.about?.titles?.[0]?.replace(/\d+/g, "");
  const isATurn = SPEAKER.test(titleOf(timed) ?? "");
  return (
    names.length + timed.names.length === 0 &&
    signs.every((own) => own.source === timed.source && (isATurn || titleOf(own) !== titleOf(timed)))
  );
}

/** A run is logged as it begins or ends. One that only falls within a long transcript is another's. */
function isInTheMiddle({ wake, span }: Draft, run: Timed, reach: number): boolean {
  if (!wake?.isTranscript || !span || !run.span) return false;
  return Math.min(Math.abs(span.from - run.span.from), Math.abs(span.to - run.span.to)) > reach;
}

export function serialOf({ marks }: Pick<Timed, "marks">): string | undefined {
  return marks.find((mark) => /^(?:session|cycle|round|wake|run|iteration|loop|tick|heartbeat|day) /.test(mark));
}

/** Whether a sign is more of the session that the one before it began. */
export function goesOn(draft: Draft, timed: Timed): boolean {
  if (timed.rank === "run") return false;
  const gap = gapBetween(draft.span, timed.span);
  // A loop may write one entry as its session begins, and another as it ends.
  if (timed.rank === "entry" && serialOf(timed)) return serialOf(draft) === serialOf(timed) && gap <= SAME_MARK_MS;
  if (serialOf(draft) && serialOf(timed)) return share(draft.marks, timed.marks);
  const [ticket, next] = [draft, timed].map(({ marks }) => marks.find((mark) => /^[A-Z]/.test(mark)));
  if (ticket && next && !share(draft.marks, timed.marks)) return false;
  if (timed.rank === "entry") return gap <= SAME_SITTING_MS && isAnotherPart(draft, timed);
  return !saysItAgain(draft, timed) && gap <= REACH_MS[timed.rank];
}
