// Trouble is looked for in an agent's latest records, and its age counts from the agent's last day of work.

import { bisector, groups, sort } from "d3-array";
import { iso, type Span } from "../../../common/calendar";
import { withoutMasks } from "../../../common/masks";
import { withoutSecrets } from "../../../common/secrets";
import { shorten } from "../../../common/words";
import type { Cause } from "../../../schema/abilities/causes";
import type { Alert } from "../../../schema/alerts/alerts";
import type { Correction } from "../../../schema/records/inputs";
import type { SessionOutcome } from "../../../schema/records/outcomes";
import type { HomeSample } from "../../../schema/review/sample";
import type { Slice } from "../../figures/history";
import type { Loop } from "../../loops/loops";
import type { Catalog } from "../../names/catalog";
import { oneLine } from "../../notes/fragments";
import { CURRENT_DAYS, type Found } from "../finding";

/** `error` is the fingerprint of its error. */
export type WakeCall = {
  id: string;
  skill: string;
  ability: string | null;
  fingerprint: string | null;
  error: string | null;
};

/** A session. Only the latest ones come with `calls`, and those with their last few. */
export type Wake = {
  id: string;
  at: number;
  endedAt: number | null;
  /** Never one that was guessed. */
  type: string | null;
  wake: string | null;
  job: string | null;
  schedule: string | null;
  outcome: SessionOutcome | null;
  delivered: boolean | null;
  reason: string | null;
  signature: string | null;
  summary: string | null;
  result: string | null;
  model: string | null;
  corrections: Correction[] | null;
  repeatedReplies: number | null;
  calls: WakeCall[] | null;
};

export type FailedCall = { id: string; sessionId: string | null; at: number; signature: string; cause: Cause | null };
export type Entry = { id: string; sessionId: string | null; at: number; text: string; repeatOf: string | null };

/** Trouble ends at a lower mark than it begins, so that it cannot flicker. */
export type IsOpen = (kind: Alert["kind"], subject: string) => boolean;

/** Each list is oldest first. */
export type Recent = {
  zone: string;
  lastHeard: number;
  /** False if that was long ago. */
  isCurrent: boolean;
  /** Its days with records, up to today. */
  days: Slice[];
  wakes: Wake[];
  /** Of an agent that records no sessions, its last calls by the sessions that they name. */
  bareWakes: Wake[];
  failures: FailedCall[];
  entries: Entry[];
  /** Those of its last day, the longest first. */
  loops: Loop[];
  /** What the samples of its imported folders say of their commits. */
  homes: Pick<HomeSample, "sinceCode">[];
  catalog: Catalog;
  isOpen: IsOpen;
};

/** `sessions` are those that it hit. It is told with the cost of what was `wasted`. */
export type Trouble = Found & { sessions?: string[]; wasted?: { sessions: string[]; span?: Span } };

type Dated = { at: number };

const QUOTES = { most: 3, length: 200 };
const byStart = bisector((day: Slice) => day.from);

/** The start of its last so many days of work. */
export function lastDays({ days }: Pick<Recent, "days">, count = CURRENT_DAYS): number {
  return days.at(-count)?.from ?? days[0]?.from ?? 0;
}

export function daysOf(seen: Dated[], { days }: Recent): number {
  return new Set(seen.map(({ at }) => byStart.right(days, at))).size;
}

/** How long it has been seen, and its latest few different wordings. `seen` is oldest first. */
export function evidenceOf<Seen extends Dated>(
  seen: Seen[],
  recent: Recent,
  quote: (one: Seen) => string | null | undefined = () => null,
): Required<Pick<Found, "days" | "since" | "lastAt" | "quotes">> {
  const quotes = new Map<string, number>();
  for (const one of seen.toReversed()) {
    const text = excerpt(quote(one) ?? "", QUOTES.length);
    if (text && !quotes.has(text) && quotes.set(text, one.at).size === QUOTES.most) break;
  }
  return {
    days: daysOf(seen, recent),
    since: iso(seen[0]?.at ?? recent.lastHeard),
    lastAt: seen.at(-1)?.at ?? recent.lastHeard,
    quotes: [...quotes].map(([text, at]) => ({ text, at: iso(at) })),
  };
}

/** For trouble that lies in these very wakes, which went for nothing. */
export function inWakes(
  wakes: Wake[],
  query?: Record<string, string>,
): Pick<Trouble, "sessions" | "wasted"> & { behind: NonNullable<Found["behind"]> } {
  const ids = wakes.map(({ id }) => id);
  return { behind: { of: "sessions", ids, query }, sessions: ids, wasted: { sessions: ids } };
}

/** The value that more than half of those with a value have. */
export function usual<Row, Value>(rows: Row[], read: (row: Row) => Value | null): Value | null {
  const known = rows.filter((row) => read(row) !== null);
  return groups(known, read).find(([, same]) => 2 * same.length > known.length)?.[0] ?? null;
}

export function inOrder<Seen extends Dated>(seen: Seen[]): Seen[] {
  return sort(seen, ({ at }) => at);
}

/** What an earlier release stored may hold a secret. */
export function excerpt(text: string, length: number): string {
  return shorten(withoutMasks(oneLine(withoutSecrets(text))), length);
}

export function quoted(text: string, length = 90): string {
  return `“${excerpt(text, length)}”`;
}
