// What followed the lessons that an agent already has. Each was written when its mistake was at its worst and given to
// every session, so none of this shows whether one helps.

import { group, rollup, sort, sum } from "d3-array";
import { LRUCache } from "lru-cache";
import { DAY_MS, dayAt, iso } from "../../common/calendar";
import { counted, shorten } from "../../common/words";
import type { Audit, DatedBy, Observation } from "../../schema/lessons/audit";
import { termsOf, withoutMarkup } from "../findings/trouble/marking";
import { DENIAL, MISHAP, SETTLED } from "../findings/trouble/marks";

export type Kept = { text: string; file: string; at: number; datedBy: DatedBy };

/** Something on record: what the agent wrote, an error or a correction that it met, or a task or a tool that it took up. */
export type Trace = { at: number; text: string; kind: "writing" | "trouble" | "topic" };

type Lesson = Kept & { terms: Set<string> };
/** `mishap` is the terms of its word for what went wrong. */
type Clause = { text: string; terms: Set<string>; mishap: Set<string> | null };
type Seen = Clause & { at: number; day: string; isMet: boolean };
type Noted = Observation & { days: number };

const LEAST_DAYS = { rewritten: 3, keptHappening: 2, noOccasion: 14 };
/** Two lessons say the same when this share of their words is common to them. */
const SAME = 0.45;
/** A clause tells of a lesson's mistake when they share so many words, and so much of the clause's weight. */
const TELLS = { terms: 3, share: 0.6 };
const SHOWN = { lessons: 8, quotes: 3, length: 200 };
const LONGEST_CLAUSE = 200;
const END_OF_CLAUSE = /\n|(?<=[\p{L})][.!?])\s+(?=\p{Lu})|[;()—。！？；]/u;
const OPENING_LENGTH = 40;

function common(a: Set<string>, b: Set<string>): string[] {
  return [...a].filter((term) => b.has(term));
}

function clauseOf(text: string): Clause {
  const isReport = text.length <= LONGEST_CLAUSE && !DENIAL.test(text) && !SETTLED.test(text);
  const word = isReport ? MISHAP.exec(text)?.[0] : undefined;
  return { text, terms: termsOf(text), mishap: word ? termsOf(word) : null };
}

/** An entry is read once, and not at every look. */
const clauses = new LRUCache<string, Clause[]>({
  maxSize: 2_000_000,
  sizeCalculation: (_, text) => 1 + text.length,
  memoMethod: (text) => text.split(END_OF_CLAUSE).map(withoutMarkup).filter(Boolean).map(clauseOf),
});

/** A file of lessons may be read as a journal too, and a lesson is no evidence on itself. */
function seenIn(traces: Trace[], lessons: Kept[], zone: string): Seen[] {
  const openingOf = (text: string): string => withoutMarkup(text).slice(0, OPENING_LENGTH);
  const parts = lessons.flatMap(({ text }) => text.split(": ").map(openingOf));
  const openings = new Set(parts.filter(({ length }) => length === OPENING_LENGTH));
  return traces.flatMap(({ at, text, kind }): Seen | Seen[] => {
    const { day } = dayAt(at, zone);
    if (kind !== "writing") return { text, terms: termsOf(text), mishap: null, at, day, isMet: kind === "trouble" };
    const isLesson = text.split("\n").some((line) => openings.has(openingOf(line)));
    return clauses.memo(text).map((one) => ({ ...one, mishap: isLesson ? null : one.mishap, at, day, isMet: false }));
  });
}

/** Each group is oldest first, and gathers round the lesson that is like the most others. */
function sameLessons(lessons: Lesson[]): Lesson[][] {
  const isLike = (a: Lesson, b: Lesson): boolean =>
    2 * common(a.terms, b.terms).length >= SAME * (a.terms.size + b.terms.size);
  const left = new Set(sort(lessons, ({ at }) => at));
  const around = lessons.map((lesson) => ({ lesson, like: [...left].filter((other) => isLike(lesson, other)) }));
  return sort(around, ({ like }) => -like.length).flatMap(({ lesson, like }) =>
    left.has(lesson) ? [like.filter((other) => left.delete(other))] : [],
  );
}

function noted(
  { text, file, at, datedBy }: Kept,
  note: string,
  days: number,
  seen: Pick<Kept, "at" | "text">[],
): Noted {
  const latest = sort(seen, (one) => -one.at).slice(0, SHOWN.quotes);
  const quotes = latest.map((one) => ({ text: shorten(one.text, SHOWN.length), at: iso(one.at) }));
  return { text, file, at: iso(at), datedBy, note, days, quotes };
}

function clearest(found: Noted[]): Audit["rewritten"] {
  const lessons = sort(found, ({ days }) => -days).slice(0, SHOWN.lessons);
  return { count: found.length, lessons: lessons.map(({ days, ...observation }) => observation) };
}

export function auditOf(kept: Kept[], traces: Trace[], zone: string): Audit {
  const seen = seenIn(traces, kept, zone);
  const uses = group(
    seen.flatMap((clause) => Array.from(clause.terms, (term) => ({ term, clause }))),
    ({ term }) => term,
  );
  // The rarer a word, the more it says.
  const weigh = (terms: Iterable<string>): number =>
    sum(terms, (term) => Math.log(1 + seen.length / (uses.get(term)?.length ?? 1)));
  const workDays = [...new Map(seen.map(({ day, at }) => [day, at])).values()];
  const [keptHappening, rewritten, noOccasion]: [Noted[], Noted[], Noted[]] = [[], [], []];

  for (const same of sameLessons(kept.map((lesson) => ({ ...lesson, terms: termsOf(lesson.text) })))) {
    const [lesson, ...copies] = same;
    if (!lesson) continue;
    const daysWritten = new Set(same.map(({ at }) => dayAt(at, zone).day)).size;
    if (daysWritten >= LEAST_DAYS.rewritten)
      rewritten.push(noted(lesson, `Written down ${same.length} times, on ${daysWritten} days.`, daysWritten, copies));

    const after = lesson.at + DAY_MS;
    const later = [...lesson.terms].flatMap((term) => uses.get(term) ?? []).filter(({ clause }) => clause.at >= after);
    const shared = [
      ...rollup(
        later,
        (own) => own.map(({ term }) => term),
        ({ clause }) => clause,
      ),
    ];
    const again = shared.flatMap(([clause, terms]) => {
      // In the agent's own writing, a failure of the same thing may be another mistake, so more must agree.
      const isItsMistake =
        clause.isMet ||
        (clause.mishap && (terms.length > TELLS.terms || common(clause.mishap, lesson.terms).length > 0));
      return isItsMistake && terms.length >= TELLS.terms && weigh(terms) >= TELLS.share * weigh(clause.terms)
        ? clause
        : [];
    });
    const daysAgain = new Set(again.map(({ day }) => day)).size;
    if (daysAgain >= LEAST_DAYS.keptHappening) {
      const note = `Trouble in much the same words was recorded on ${counted(daysAgain, "later day")}.`;
      keptHappening.push(noted(lesson, note, daysAgain, again));
    }

    const daysSince = workDays.filter((at) => at >= after).length;
    const isTouched =
      shared.some(([clause, terms]) => terms.length >= Math.min(2, clause.terms.size)) ||
      2 * new Set(later.map(({ term }) => term)).size >= lesson.terms.size;
    if (daysSince >= LEAST_DAYS.noOccasion && !isTouched)
      noOccasion.push(noted(lesson, `No record of its ${daysSince} days of work since mentions it.`, daysSince, []));
  }
  return {
    lessons: kept.length,
    files: new Set(kept.map(({ file }) => file)).size,
    keptHappening: clearest(keptHappening),
    rewritten: clearest(rewritten),
    noOccasion: clearest(noOccasion),
  };
}
