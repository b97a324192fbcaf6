// What followed the lessons that an agent already has. Each was written when its mistake was at its worst and given to
// every session, so none of this shows whether one helps.

import { groups, rollup, sort, sum } from "d3-array";
import { DAY_MS, dayAt, iso } from "../../common/calendar";
import { counted, shorten } from "../../common/words";
import type { Audit, DatedBy, Observation } from "../../schema/lessons/audit";
import { termsOf, withoutMarkup } from "../findings/trouble/lines";
import { DENIAL, MISHAP, SETTLED } from "../findings/trouble/marks";

export type Kept = { text: string; file: string; at: number; datedBy: DatedBy };

/** Something on record: what the agent wrote, an error or a correction that it met, or a task or a tool that it took up. */
export type Trace = { at: number; text: string; kind: "writing" | "trouble" | "topic" };

type Termed<One> = One & { terms: Set<string> };
type Line = Termed<{ at: number; day: string; text: string; isTrouble: boolean }>;
type Noted = Observation & { weight: number };

const LEAST_DAYS = 3;
/** Two lessons say the same when this share of their words' weight is common to them. */
const SAME = 0.5;
/** A line tells of a lesson's mistake when they share so many words, and so much of the line's weight. */
const TELLS = { terms: 3, share: 0.5 };
/** So many days of work must have passed before a lesson is said to have had no occasion. */
const QUIET_DAYS = 14;
const LINE_LENGTH = { least: 12, most: 300 };
const SHOWN = { lessons: 8, quotes: 3 };
const END_OF_LINE = /\n|(?<=[\p{L})][.!?])\s+(?=\p{Lu})|(?<=[。！？])/u;
const OPENING_LENGTH = 40;

/** Weighs a word by how few of the texts have it. */
function weigher(texts: { terms: Set<string> }[]): (terms: Iterable<string>) => number {
  const uses = rollup(
    texts.flatMap(({ terms }) => [...terms]),
    ({ length }) => length,
    (term) => term,
  );
  return (terms) => sum(terms, (term) => Math.log(1 + texts.length / (uses.get(term) ?? 1)));
}

function common(a: Set<string>, b: Set<string>): string[] {
  return [...a].filter((term) => b.has(term));
}

function noted(
  { text, file, at, datedBy }: Kept,
  note: string,
  weight: number,
  seen: Pick<Kept, "at" | "text">[],
): Noted {
  const latest = sort(seen, (one) => -one.at).slice(0, SHOWN.quotes);
  const quotes = latest.map((one) => ({ text: shorten(one.text, 200), at: iso(one.at) }));
  return { text, file, at: iso(at), datedBy, note, weight, quotes };
}

/** Each group is like its oldest. */
function sameLessons(lessons: Termed<Kept>[]): Termed<Kept>[][] {
  const weigh = weigher(lessons);
  const found: { weight: number; same: [Termed<Kept>, ...Termed<Kept>[]] }[] = [];
  for (const lesson of sort(lessons, ({ at }) => at)) {
    const weight = weigh(lesson.terms);
    const group = found.find(
      (other) => 2 * weigh(common(other.same[0].terms, lesson.terms)) >= SAME * (other.weight + weight),
    );
    if (group) group.same.push(lesson);
    else found.push({ weight, same: [lesson] });
  }
  return found.map(({ same }) => same);
}

/** A file of lessons may be read as a journal too, and a lesson is no evidence on itself. */
function linesOf(traces: Trace[], lessons: Kept[], zone: string): Line[] {
  const openings = new Set(
    lessons.flatMap(({ text }) => text.split(": ").map((part) => part.slice(0, OPENING_LENGTH))),
  );
  return traces.flatMap(({ at, text, kind }) => {
    const parts = kind === "writing" ? text.split(END_OF_LINE).map(withoutMarkup) : [text];
    const isLesson = parts.some((part) => part.length >= OPENING_LENGTH && openings.has(part.slice(0, OPENING_LENGTH)));
    const { day } = dayAt(at, zone);
    return parts
      .filter(({ length }) => kind === "topic" || length >= LINE_LENGTH.least)
      .map((part) => {
        const isReport =
          part.length <= LINE_LENGTH.most && MISHAP.test(part) && !DENIAL.test(part) && !SETTLED.test(part);
        const isTrouble = kind === "trouble" || (kind === "writing" && isReport && !isLesson);
        return { at, day, text: part, terms: termsOf(part), isTrouble };
      });
  });
}

function daysIn(lines: Line[]): number {
  return new Set(lines.map(({ day }) => day)).size;
}

function clearest(found: Noted[]): Audit["rewritten"] {
  const lessons = sort(found, ({ weight }) => -weight).slice(0, SHOWN.lessons);
  return { count: found.length, lessons: lessons.map(({ weight, ...observation }) => observation) };
}

export function auditOf(kept: Kept[], traces: Trace[], zone: string): Audit {
  const lessons = sameLessons(kept.map((lesson) => ({ ...lesson, terms: termsOf(lesson.text) })));
  const lines = linesOf(traces, kept, zone);
  const weigh = weigher(lines);
  const byTerm = new Map(
    groups(
      lines.flatMap((line) => Array.from(line.terms, (term) => ({ term, line }))),
      ({ term }) => term,
    ),
  );
  const workDays = [
    ...rollup(
      lines,
      ([first]) => first?.at ?? 0,
      ({ day }) => day,
    ).values(),
  ];
  const [keptHappening, rewritten, noOccasion]: [Noted[], Noted[], Noted[]] = [[], [], []];

  for (const same of lessons) {
    const [lesson] = same as [Termed<Kept>];
    const days = new Set(same.map(({ at }) => dayAt(at, zone).day)).size;
    if (days >= LEAST_DAYS)
      rewritten.push(noted(lesson, `Written down ${same.length} times, on ${days} days.`, days, same.slice(1)));

    const after = lesson.at + DAY_MS;
    const shares = rollup(
      [...lesson.terms].flatMap((term) => byTerm.get(term) ?? []).filter(({ line }) => line.at >= after),
      (own) => own.map(({ term }) => term),
      ({ line }) => line,
    );
    const again = [...shares].flatMap(([line, terms]) =>
      line.isTrouble && terms.length >= TELLS.terms && weigh(terms) >= TELLS.share * weigh(line.terms) ? line : [],
    );
    if (daysIn(again) >= LEAST_DAYS) {
      const note = `Trouble in much the same words was recorded on ${counted(daysIn(again), "later day")}.`;
      keptHappening.push(noted(lesson, note, daysIn(again), again));
    }

    const daysSince = workDays.filter((at) => at >= after).length;
    const isTouched = [...shares].some(([line, terms]) => terms.length >= Math.min(2, line.terms.size));
    if (daysSince >= QUIET_DAYS && !isTouched)
      noOccasion.push(
        noted(lesson, `Nothing recorded in ${daysSince} days of work since is about this.`, daysSince, []),
      );
  }
  return {
    lessons: kept.length,
    files: new Set(kept.map(({ file }) => file)).size,
    keptHappening: clearest(keptHappening),
    rewritten: clearest(rewritten),
    noOccasion: clearest(noOccasion),
  };
}
