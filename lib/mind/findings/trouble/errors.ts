import { groups, sort } from "d3-array";
import { counted } from "../../../common/words";
import { type Cause, isEnvironmental } from "../../../schema/abilities/causes";
import { alike, LATELY_DAYS } from "./lines";
import { termsOf } from "./marking";
import { daysOf, evidenceOf, inOrder, lastDays, quoted, type Recent, type Trouble, usual } from "./recent";

type Seen = { id: string | null; sessionId: string | null; at: number; signature: string; cause: Cause | null };

const LEAST_DAYS = 3;
const MOST_TOLD = 3;
/** Two signatures this alike differ only in a name that no mask took. */
const ONE_CAUSE = 0.8;
/** Every agent makes these slips, and mends them in its next call. */
const SLIPS = new Set<string | null>(["stale-edit", "not-found", "conflict"]);
/** An error that the agent cannot mend needs the operator when it is met on this share of the days since it began. */
const PERSISTENT = 0.5;
const AWAY = { least: 5, gaps: 2, gapsWhileOpen: 4 };

/** "Usage:" or "Error" is the same line, and not the same mistake. */
function isTelling(signature: string): boolean {
  return !/^\W*(?:usage|error|failed|failure|traceback.*|.{0,15}exit(?:ed with)? code <n>)\W*$/i.test(signature);
}

function recurring(signature: string, seen: Seen[], recent: Recent): Trouble[] {
  const [first, last] = [seen[0], seen.at(-1)];
  const days = daysOf(seen, recent);
  const cause = usual(seen, (one) => one.cause);
  if (!first || !last || days < LEAST_DAYS || SLIPS.has(cause)) return [];
  // It is over once it has stayed away for as many days as it was met on.
  if (last.at < lastDays(recent, Math.min(days, LATELY_DAYS))) return [];
  const sessions = [...new Set(seen.flatMap(({ sessionId }) => sessionId ?? []))];
  const known = new Set(recent.wakes.map(({ id }) => id));
  const bySession = seen.every(({ sessionId }) => sessionId !== null && known.has(sessionId));
  if (bySession && sessions.length < LEAST_DAYS) return [];
  if (bySession && hasStayedAway(sessions, recent, recent.isOpen("recurring", `error ${signature}`))) return [];
  const calls = seen.flatMap(({ id }) => id ?? []);
  const daysSince = recent.days.filter(({ to }) => to > first.at).length;
  const isBeyondIt = cause === null || cause === "missing" || isEnvironmental(cause);
  const isPersistent = days >= PERSISTENT * daysSince && last.at >= lastDays(recent);
  const isPressing = isBeyondIt && isPersistent && isCommon(sessions, first.at, recent);
  const where = bySession ? counted(sessions.length, "session") : counted(calls.length, "call");
  return [
    {
      kind: "recurring",
      subject: `error ${signature}`,
      about: "calls",
      concern: isPressing ? "weaker" : "watch",
      text: `The same error came back in ${where}, on ${counted(days, "day")}: ${quoted(signature, 120)}`,
      ...evidenceOf(seen, recent, (one) => one.signature),
      behind: bySession ? { of: "sessions", ids: sessions } : { of: "attempts", ids: calls },
      sessions,
      lesson: { signature, draft: null },
    },
  ];
}

/** Whether far more sessions have gone by without it than used to between two that had it. */
function hasStayedAway(sessions: string[], { wakes }: Recent, isOpen: boolean): boolean {
  const hit = new Set(sessions);
  const [first, last] = [wakes.findIndex(({ id }) => hit.has(id)), wakes.findLastIndex(({ id }) => hit.has(id))];
  const usualGap = (last - first) / (hit.size - 1);
  return wakes.length - 1 - last > Math.max(AWAY.least, usualGap * (isOpen ? AWAY.gapsWhileOpen : AWAY.gaps));
}

/** Any busy agent meets some error now and then. This one is in a fifth of its sessions, or in most of one job's. */
function isCommon(sessions: string[], since: number, { wakes }: Recent): boolean {
  const hit = new Set(sessions);
  const later = wakes.filter(({ id, at }) => at >= since || hit.has(id));
  const shareOf = (own: typeof wakes): number => own.filter(({ id }) => hit.has(id)).length / own.length;
  const jobs = groups(later, ({ job }) => job).filter(([job, runs]) => job !== null && runs.length >= LEAST_DAYS);
  return (
    sessions.length === 0 ||
    later.length === 0 ||
    shareOf(later) >= 0.2 ||
    jobs.some(([, runs]) => shareOf(runs) >= 0.8)
  );
}

/** The same signature on three days or more, whether of a call or of a session's end. */
export function recurringErrors(recent: Recent): Trouble[] {
  const endings = recent.wakes.flatMap(({ id, at, signature }): Seen[] =>
    signature === null ? [] : [{ id: null, sessionId: id, at, signature, cause: null }],
  );
  const found = groups(inOrder<Seen>([...recent.failures, ...endings]), ({ signature }) => signature).flatMap(
    ([signature, seen]) =>
      seen.length < LEAST_DAYS || !isTelling(signature) ? [] : recurring(signature, seen, recent),
  );
  const worstFirst = sort(
    found,
    ({ concern }) => concern === "watch",
    ({ days }) => -(days ?? 0),
  ).map((trouble) => ({ trouble, terms: termsOf(trouble.lesson?.signature ?? "") }));
  return worstFirst
    .filter((one) => worstFirst.find((other) => one === other || alike(one, other) >= ONE_CAUSE) === one)
    .slice(0, MOST_TOLD)
    .map(({ trouble }) => trouble);
}
