// An agent's own writing, line by line, and the lines that say the same on different days.

import { greatest, groups, sort } from "d3-array";
import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../../common/calendar";
import { fingerprintOf } from "../../derived/novelty";
import { type Behind, isCommits } from "../finding";
import {
  ADDRESS,
  ASKING,
  DENIAL,
  isOfMachinery,
  MISHAP,
  NEEDS_SOMEONE,
  NOT_WAITING,
  PLANS,
  REMEDY,
  REPAIR,
  SETTLED,
  SOMEONE,
  STALLED,
  TICKED,
  TROUBLE,
  UNDONE,
  UNTICKED,
  WAITING,
  WHOM,
} from "./marks";
import { daysOf, lastDays, type Recent } from "./recent";

export type Sort = "trouble" | "repair" | "waiting" | "open" | "settled";
/** `cores` pair a word for a mishap with the words beside it, as in "token expired", or name what was repaired or who is awaited. */
type Marked = {
  text: string;
  terms: Set<string>;
  sort: Sort;
  cores: string[];
  /** Whether its own section goes on to tell of a repair or an end. */
  isMended: boolean;
  /** Whether only its heading gives it its sort. */
  isByHeading?: boolean;
};
/** `of` and `id` name the record that holds it. */
export type Line = Marked & { at: number; of: "reflections" | "sessions"; id: string; sessionId: string | null };
export type Worded = { at: number; terms: Set<string> };

const LENGTH = { least: 8, ofAnEvent: 80, ofAReport: 160, most: 300 };
const MOST_LINES = 2500;
const MOST_SEEDS = 200;
const NEARBY_LINES = 3;
export const LATELY_DAYS = 7;
const FENCED = /^ *```[\s\S]*?(?:^ *```|(?![\s\S]))/gm;
const HEADING = /^\s*(?:#+ .*|\*\*[^*]+\*\*:?|[^\s:*-][^:]{0,40}[:：])\s*$/;
const END_OF_SENTENCE = /(?<=[\p{L})][.!?])\s+(?=\p{Lu})|(?<=[。！？])/u;
/** A name from the code or an error's code, and no file's name. */
const IDENTIFIER = /\b[a-z]+_\w+(?:\.\w{5,})*\b(?!\.\w)/gi;
const END_OF_CLAUSE = /[,;()|—，；]/;
/** From its first speaker on, an entry is a saved conversation. */
const CONVERSATION = /^.{0,60}\b(?:(?:user|assistant)\**: |system(?: \(\w+\))?: \[)[\s\S]*/im;
const LABEL = /^\p{L}+: /u;
const OWN_DATE = /^\W*(\d{4}-\d\d-\d\d)/u;
/** A template's blanks, a numbered line of code, or a label before another record's dated line. */
const NOT_ITS_WORDS = /<\p{L}[\p{L} _-]*>.*<\p{L}[\p{L} _-]*>|^\d+ \| {2}|^\d+ \| \||^\p{L}+: \d{4}-\d\d-\d\d \d/u;
const TICKET = /(?<!(?:cycle|session|run|round|heartbeat|iteration|day) ?)#\d+/gi;
const QUOTATION = /["“][^"”]*["”]?/g;
const NOTHING = /^\W*(?:none|nothing|n\/a|no \p{L}+|keine|nada|ninguno|нет|无|なし|없음)(?!\p{L})/iu;

export function withoutMarkup(line: string): string {
  return line
    .replace(/^\s*(?:#+|>|[-*+]|\d+[.)])\s+(?:\[.\]\s*)?/, "")
    .replace(/\[([^\]]+)\]\([^)]*\)/g, "$1")
    .replace(/\*\*|`|^\s*\||\|\s*$/g, "")
    .trim();
}

export function unquoted(text: string): string {
  return text.replace(QUOTATION, "");
}

/** Figures and ids vary while the matter stays. */
export function termsOf(text: string): Set<string> {
  return fingerprintOf(text.replace(/[\w-]*\d[\w-]*/g, " ")).terms;
}

/** The two terms nearest to one end of a clause, or four characters where words are not spaced. */
function nearest(clause: string, end: "first" | "last"): string {
  const unspaced = (end === "last" ? /\p{sc=Han}{2,4}$/u : /^\p{sc=Han}{2,4}/u).exec(clause.trim());
  const terms = [...termsOf(clause)].filter(({ length }) => length > 2);
  return unspaced?.[0] ?? (end === "last" ? terms.slice(-2) : terms.slice(0, 2)).join(" ");
}

function mishapsIn(text: string): string[] {
  const mark = MISHAP.exec(text);
  if (!mark) return [];
  const before = text.slice(0, mark.index).split(END_OF_CLAUSE).at(-1) ?? "";
  const [after = ""] = text.slice(mark.index + mark[0].length).split(END_OF_CLAUSE);
  const beside = [nearest(before.slice(-40), "last"), nearest(after.slice(0, 40), "first")];
  return beside.filter(Boolean).map((words) => `${mark[0].toLowerCase()} ${words}`);
}

function needsSomeone(text: string): boolean {
  const isHeld = WAITING.test(text) || STALLED.test(text);
  return ASKING.test(text) || NEEDS_SOMEONE.test(text) || (isHeld && (SOMEONE.test(text) || WHOM.test(text)));
}

function coresOf(text: string, sort: Sort): string[] {
  if (sort === "repair") return text.match(IDENTIFIER) ?? [];
  if (sort === "waiting") return WHOM.exec(text)?.slice(1).filter(Boolean) ?? [];
  return sort === "trouble" ? mishapsIn(text) : [];
}

/** `under` is what its heading says of it. */
function sortOf(text: string, line: string, under?: Sort): Sort | undefined {
  if (TICKED.test(line)) return !under && REPAIR.test(text) ? "repair" : "settled";
  const isUnticked = UNTICKED.test(line);
  // In a list of what is to be done, "get the key restored" ends nothing.
  if (!isUnticked && !under && REPAIR.test(text)) return "repair";
  if (!isUnticked && !under && SETTLED.test(text)) return "settled";
  const isWaiting = under === "waiting" || needsSomeone(text) || (isUnticked && ADDRESS.test(text));
  const isOpen = isUnticked || STALLED.test(text) || (!MISHAP.test(text) && (under === "open" || UNDONE.test(text)));
  const isTrouble =
    MISHAP.test(text) || isOfMachinery(text) || (text.length <= LENGTH.ofAReport && TROUBLE.test(unquoted(text)));
  const sort = isWaiting ? "waiting" : isOpen ? "open" : isTrouble ? "trouble" : undefined;
  return sort && !DENIAL.test(text) && !NOTHING.test(text) && !NOT_WAITING.test(text) ? sort : undefined;
}

/** A heading is a template's, and says nothing itself. It can say that what follows is open, or waits for someone. */
function sortUnder(heading: string): Sort | undefined {
  if (NOT_WAITING.test(heading)) return undefined;
  return needsSomeone(heading) ? "waiting" : UNDONE.test(heading) || PLANS.test(heading) ? "open" : undefined;
}

function markedInSection(section: string): Marked[] {
  let under: Sort | undefined;
  const lines = section.split("\n").flatMap((line) => {
    if (HEADING.test(line)) {
      under = sortUnder(line);
      return REMEDY.test(line) ? { text: "", terms: new Set<string>(), sort: "repair" as const, cores: [] } : [];
    }
    const isItem = /^\s*(?:[-*+]|\d+[.)])\s/.test(line);
    if (!isItem && line.trim()) under = undefined;
    // In an essay, a word for a mishap is seldom a report of one.
    const isProse = !isItem && line.length > LENGTH.most;
    return withoutMarkup(line)
      .split(END_OF_SENTENCE)
      .flatMap((text) => {
        const fits = text.length >= LENGTH.least && text.length <= LENGTH.most && !NOT_ITS_WORDS.test(text);
        const sort = fits ? sortOf(text, line, isItem ? under : undefined) : undefined;
        if (!sort) return [];
        const cores = isProse && sort === "trouble" ? [] : coresOf(text, sort);
        return {
          text,
          terms: termsOf(text),
          sort,
          cores,
          isByHeading: isItem && !!under && sortOf(text, line) !== sort,
        };
      });
  });
  const mends = ({ sort }: Pick<Marked, "sort">): boolean => sort === "repair" || sort === "settled";
  return lines.flatMap((line, index) =>
    line.text
      ? { ...line, isMended: line.sort === "trouble" && lines.slice(index + 1, index + 1 + NEARBY_LINES).some(mends) }
      : [],
  );
}

export function markedIn(entry: string): Marked[] {
  return entry
    .replace(FENCED, "")
    .replace(CONVERSATION, "")
    .split(/^(?=##? )/m)
    .flatMap(markedInSection);
}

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
    sort === "repair" || (sort === "trouble" && text.length > LENGTH.ofAnEvent && /\d/.test(text));
  const told = new Set<string>();
  return lines.filter((line) => {
    if (line.at - Date.parse(OWN_DATE.exec(line.text)?.[1] ?? "") > 2 * DAY_MS && line.sort === "trouble") return false;
    if (line.of === "sessions" || isCommits(line) || !isEvent(line)) return true;
    // A copy may be cut short, or have a label put before it.
    const opening = line.text.replace(LABEL, "").slice(0, LENGTH.ofAnEvent);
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
    ({ of, id, sessionId, at, text }) => marked.memo(text).map((line) => ({ ...line, of, id, sessionId, at })),
  );
  // A job that repairs something each time is doing what it is for.
  const runs = new Set(wakes.flatMap(({ id, job }) => (job === null ? [] : id)));
  const own = lines.filter(({ sort, sessionId }) => sort !== "repair" || !runs.has(sessionId ?? ""));
  return withoutCopies(sort(own, ({ at }) => at)).slice(-MOST_LINES);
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
export function comingBack<One extends Worded>(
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

function wordingOf({ terms }: Pick<Worded, "terms">): string {
  return [...terms].sort().join(" ");
}

/** Its wording drifts, so a group keeps the name under which it is known, and else takes its commonest wording. */
export function nameOf(same: Worded[], isKnown: (name: string) => boolean): string {
  const wordings = groups(same, wordingOf);
  return (wordings.find(([name]) => isKnown(name)) ?? greatest(wordings, ([, ones]) => ones.length))?.[0] ?? "";
}
