// An agent's own writing, line by line, and the lines that say the same on different days.

import { greatest, groups, sort } from "d3-array";
import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../../common/calendar";
import { shorten } from "../../../common/words";
import { type Behind, isCommits } from "../finding";
import { type Marked, markedIn } from "./marking";
import { MISHAP } from "./marks";
import { daysOf, lastDays, quoted, type Recent } from "./recent";

/** `of` and `id` name the record that holds it. */
export type Line = Marked & { at: number; of: "reflections" | "sessions"; id: string; sessionId: string | null };
export type Worded = { terms: Set<string> };

const EVENT_LENGTH = 80;
const MOST_LINES = 2500;
const MOST_SEEDS = 200;
export const LATELY_DAYS = 7;
const FRESH_DAYS = 2;
const QUOTE = { length: 140, opening: 60, afterMishap: 30 };
const LABEL = /^\p{L}+: /u;
const OWN_DATE = /^\W*(\d{4}-\d\d-\d\d)/u;
const TICKET = /(?<!(?:cycle|session|run|round|heartbeat|iteration|day) ?)#\d+/gi;

/** An entry is read once, and not after every write. */
const marked = new LRUCache<string, Marked[]>({
  maxSize: 4_000_000,
  sizeCalculation: (_, text) => 1 + text.length,
  // A log says one thing many times in an entry, and would crowd the earlier days out.
  memoMethod: (entry) => [...new Map(markedIn(entry).map((line) => [wordingOf(line), line])).values()],
});

/** A journal that is carried forward tells of a past event word for word, day after day. It happened once. */
function withoutCopies(lines: Line[]): Line[] {
  const isEvent = ({ sort, text }: Line): boolean =>
    sort === "repair" || (sort === "trouble" && text.length > EVENT_LENGTH && /\d/.test(text));
  const told = new Set<string>();
  return lines.filter((line) => {
    const isOfAnEarlierDay = line.at - Date.parse(OWN_DATE.exec(line.text)?.[1] ?? "") > 2 * DAY_MS;
    if (isOfAnEarlierDay && line.sort === "trouble") return false;
    if (line.of === "sessions" || isCommits(line) || !isEvent(line)) return true;
    // A copy may be cut short, or have a label put before it.
    const opening = line.text.replace(LABEL, "").slice(0, EVENT_LENGTH);
    return !told.has(opening) && told.add(opening);
  });
}

/** Oldest first. What it answers a person is their conversation, and no report on itself. */
export function linesOf({ entries, wakes }: Recent): Line[] {
  const written = new Set(entries.map(({ sessionId }) => sessionId));
  const said = wakes.flatMap(({ id, at, wake, result, summary, model }) => {
    const text = result ?? (model === null && wake === null ? summary : null);
    return text && wake !== "user" && !written.has(id) ? { of: "sessions" as const, id, sessionId: id, at, text } : [];
  });
  const lines = [...entries.map((entry) => ({ of: "reflections" as const, ...entry })), ...said].flatMap(
    // Each commit's subject is a paragraph of its own.
    ({ of, id, sessionId, at, text }) =>
      marked
        .memo(isCommits({ id }) ? text.replaceAll("\n", "\n\n") : text)
        .map((line) => ({ ...line, of, id, sessionId, at })),
  );
  // A job that repairs something each time is doing what it is for.
  const runs = new Set(wakes.flatMap(({ id, job }) => (job === null ? [] : id)));
  const own = lines.filter(({ sort, sessionId }) => sort !== "repair" || !runs.has(sessionId ?? ""));
  return withoutCopies(sort(own, ({ at }) => at)).slice(-MOST_LINES);
}

/**
 * Whether a matter that was seen on so many days is current, by its last line. An agent seldom says that one is over, so two
 * days of silence end it, or half as many as it lasted. It may go on committing for a few days after its last note.
 */
export function currentIn(recent: Recent): (last: Line, seen?: number) => boolean {
  const notes = recent.entries.filter((entry) => !isCommits(entry));
  const written = recent.days.filter(({ from, to }) => notes.some(({ at }) => from <= at && at < to));
  return (last, seen = 0) => {
    const days = last.of === "reflections" && !isCommits(last) ? written : recent.days;
    const quiet = Math.max(FRESH_DAYS, Math.floor(seen / 2));
    return last.at >= Math.max(lastDays({ days }, quiet), lastDays(recent, LATELY_DAYS));
  };
}

/** A long line gives up its middle, if what went wrong stands at its end. */
export function quoteOf({ text }: Line): string {
  const at = MISHAP.exec(text)?.index ?? 0;
  const fits = text.length <= QUOTE.length || at < QUOTE.length - QUOTE.afterMishap;
  return quoted(fits ? text : `${shorten(text, QUOTE.opening)} ${text.slice(at)}`, QUOTE.length);
}

export function isClosing(line: Line, matter: Line): boolean {
  return line.sort === "settled" || (line.sort === "repair" && matter.sort !== "repair");
}

/** Two lines in the same words are two matters if each has a ticket, and they share none. */
export function nameOtherTickets(a: Line, b: Line): boolean {
  const [mine, theirs]: (string[] | null)[] = [a.text.match(TICKET), b.text.match(TICKET)];
  return !!mine && !!theirs && a.sort !== "repair" && !mine.some((ticket) => theirs.includes(ticket));
}

export function behindOf(same: Line[], { wakes }: Recent): Behind {
  const known = new Set(wakes.map(({ id }) => id));
  const unique = (ids: (string | null)[]): string[] => [...new Set(ids)].filter((id) => id !== null);
  if (
    same.every(({ of }) => of === "reflections") ||
    !same.every(({ sessionId }) => sessionId && known.has(sessionId))
  ) {
    const [of = "reflections", most = []] =
      greatest(
        groups(same, (line) => line.of),
        ([, lines]) => lines.length,
      ) ?? [];
    return { of, ids: unique(most.map(({ id }) => id)) };
  }
  return { of: "sessions", ids: unique(same.map(({ sessionId }) => sessionId)) };
}

export function shared(a: Worded, b: Worded): number {
  let count = 0;
  for (const term of a.terms) if (b.terms.has(term)) count++;
  return count;
}

/** Dice's share of terms in common. */
export function alike(a: Worded, b: Worded): number {
  return (2 * shared(a, b)) / (a.terms.size + b.terms.size || 1);
}

type Grouping<One> = {
  isLike: (a: One, b: One) => boolean;
  isEnough: (same: One[]) => boolean;
  others?: One[][];
  since?: number;
};

/** The groups of like lines that reach into its last days of work, those of the most days first. `others` are groups found another way. */
export function comingBack<One extends Worded & { at: number }>(
  all: One[],
  recent: Recent,
  { isLike, isEnough, others = [], since = lastDays(recent, LATELY_DAYS) }: Grouping<One>,
): One[][] {
  const seeds = groups(
    all.filter(({ at }) => at >= since),
    wordingOf,
  ).slice(-MOST_SEEDS);
  const around = seeds.flatMap(([, [seed]]) => (seed ? [all.filter((other) => isLike(seed, other))] : []));
  const taken = new Set<One>();
  return sort(
    [...around, ...others.filter((same) => (same.at(-1)?.at ?? 0) >= since)],
    (same) => -daysOf(same, recent),
  ).flatMap((same) => {
    const isTold = same.filter((one) => taken.has(one)).length * 4 > same.length;
    if (isTold || !isEnough(same)) return [];
    for (const one of same) taken.add(one);
    return [same];
  });
}

function wordingOf({ terms }: Worded): string {
  return [...terms].sort().join(" ");
}

/** Its wording drifts, so a group keeps the name under which it is known, and else takes its commonest wording. */
export function nameOf(same: Worded[], isKnown: (name: string) => boolean): string {
  const wordings = groups(same, wordingOf);
  return (wordings.find(([name]) => isKnown(name)) ?? greatest(wordings, ([, ones]) => ones.length))?.[0] ?? "";
}
