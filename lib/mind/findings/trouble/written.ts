// What an agent writes down again and again: that it waits for someone, that something is wrong, or the same repair.

import { greatest, groups } from "d3-array";
import { DAY_MS } from "../../../common/calendar";
import { counted } from "../../../common/words";
import { lastWords } from "./last-words";
import {
  alike,
  behindOf,
  comingBack,
  currentIn,
  isClosing,
  LATELY_DAYS,
  type Line,
  linesOf,
  nameOf,
  nameOtherTickets,
  quoteOf,
  shared,
} from "./lines";
import type { Sort } from "./marking";
import { namesWhatToMend } from "./marks";
import { daysOf, evidenceOf, lastDays, type Recent, type Trouble } from "./recent";
import { repairedAgain } from "./repairs";
import { namesWhomItAwaits } from "./wait-marks";

type Rule = {
  kind: "waiting" | "recurring";
  /** The sorts of line that are counted. One of the first must be among them. */
  sorts: Sort[];
  likeness: number;
  leastDays: number;
  /** From so many days it needs the operator, if it is also seen on half of the days of work since it began. */
  pressingDays: number;
  /** Whether a line is plain enough for that. */
  isPlain: (line: Line) => boolean;
  say: (seen: { when: string; times: string; days: number; age: string }) => string;
};

const MOST_OF_A_RULE = 2;
/** "Awaiting approval" may be said of another thing each day. */
const LEAST_TERMS = { trouble: 2, other: 3 };
const NEARLY_WHOLE = 0.8;
const SAME_MATTER = 0.25;
const SAMPLED = 10;
const LEAST_BY_CORE = 4;
/** After so long it matters whoever is awaited. */
const LONG_WAIT_DAYS = 6;
/** A loop that never rests has no need of three days to show that it is stuck. */
const OF_LAST_RECORDS = { among: 12, least: 8 };

const RULES: Rule[] = [
  {
    kind: "waiting",
    sorts: ["waiting", "open"],
    likeness: 0.55,
    leastDays: 3,
    pressingDays: 3,
    isPlain: ({ text }) => namesWhomItAwaits(text),
    say: ({ when, age }) =>
      `It has been waiting for at least ${age}, and said so ${when === `on ${age}` ? "each day" : when}`,
  },
  {
    kind: "recurring",
    sorts: ["trouble"],
    likeness: 0.55,
    leastDays: 3,
    pressingDays: 5,
    isPlain: ({ text, cores }) => cores.length > 0 && namesWhatToMend(text),
    say: ({ when }) => `It noted the same trouble ${when}`,
  },
  {
    kind: "recurring",
    sorts: ["repair"],
    likeness: 0.8,
    leastDays: 4,
    pressingDays: 10,
    isPlain: () => true,
    say: ({ times, days }) => `It repaired the same thing ${times}, on ${counted(days, "day")}`,
  },
];

function byCore(lines: Line[]): Line[][] {
  const pairs = lines.flatMap((line) => line.cores.map((core) => ({ core, line })));
  return groups(pairs, ({ core }) => core).flatMap(([, same]) =>
    same.length < LEAST_BY_CORE ? [] : [[...new Set(same.map(({ line }) => line))]],
  );
}

function fillsItsLastRecords(same: Line[], { entries }: Recent): boolean {
  const last = new Set(entries.slice(-OF_LAST_RECORDS.among).map(({ id }) => id));
  return new Set(same.flatMap(({ id }) => (last.has(id) ? id : []))).size >= OF_LAST_RECORDS.least;
}

/** Two repairs of one file are two matters, unless one names what the other does. */
function isAboutTheSame(told: Line[], other: Line[]): boolean {
  const isNear = (one: Line, line: Line): boolean =>
    line.sort === "repair"
      ? one.cores.some((core) => line.text.includes(core) || line.cores.some((own) => core.includes(own)))
      : shared(one, line) >= 2 && alike(one, line) >= SAME_MATTER;
  const sample = other.slice(-SAMPLED);
  return 2 * sample.filter((line) => told.some((one) => isNear(one, line))).length > sample.length;
}

/** It adds to `told` the groups that it tells of. */
function foundBy(rule: Rule, lines: Line[], told: Line[][], recent: Recent): Trouble[] {
  const { kind, sorts, likeness, leastDays, pressingDays, isPlain, say } = rule;
  const isLike = (a: Line, b: Line): boolean =>
    shared(a, b) >= LEAST_TERMS[a.sort === "trouble" ? "trouble" : "other"] &&
    alike(a, b) >= (a.sort === "trouble" && a.cores.length === 0 ? NEARLY_WHOLE : likeness) &&
    !nameOtherTickets(a, b);
  const candidates = lines.filter(({ sort }) => sorts.includes(sort));
  const isCurrent = currentIn(recent);
  const isEnough = (same: Line[]): boolean => daysOf(same, recent) >= leastDays || fillsItsLastRecords(same, recent);
  return comingBack(candidates, recent, { isLike, isEnough, others: kind === "waiting" ? [] : byCore(candidates) })
    .flatMap((same): Trouble[] => {
      const [first, last] = [same[0], same.findLast(({ sort }) => sort === sorts[0])];
      if (
        !first ||
        !last ||
        !isCurrent(last, last.sort === "repair" ? 2 * LATELY_DAYS : daysOf(same, recent)) ||
        told.some((other) => isAboutTheSame(other, same))
      )
        return [];
      // What it ticks off on other days is a routine, and what it has settled since is over.
      if (
        lines.some(
          (line) => isClosing(line, last) && line.at >= (kind === "waiting" ? first : last).at && isLike(last, line),
        )
      )
        return [];
      told.push(same);
      const evidence = evidenceOf(same, recent, ({ text }) => text);
      const days = evidence.days ?? 0;
      const isSteady =
        evidence.lastAt >= lastDays(recent) && 2 * days >= recent.days.filter(({ to }) => to > first.at).length;
      const isPressing =
        days >= pressingDays && isSteady && (isPlain(last) || (kind === "waiting" && days >= LONG_WAIT_DAYS));
      const age = counted(Math.max(days, Math.ceil((last.at - first.at) / DAY_MS)), "day");
      const times = counted(same.length, "time");
      const when = days < leastDays ? `${times} in ${counted(days, "day")}` : `on ${counted(days, "day")}`;
      return [
        {
          kind,
          subject: nameOf(same, (name) => recent.isOpen(kind, name)),
          about: "notes",
          concern: isPressing ? (kind === "waiting" ? "stuck" : "weaker") : "watch",
          size: days,
          text: `${say({ when, times, days, age })}: ${quoteOf(last)}`,
          ...evidence,
          behind: behindOf(same, recent),
          sessions:
            kind === "waiting" || last.sort === "repair" ? undefined : same.map(({ id, sessionId }) => sessionId ?? id),
        },
      ];
    })
    .slice(0, MOST_OF_A_RULE);
}

/** What it waits for may change, or be put in other words each day, while the person stays the same. */
function waitingOnOne(lines: Line[], recent: Recent): Trouble[] {
  const same = greatest(
    byCore(lines.filter(({ sort }) => sort === "waiting")).filter((own) => (own.at(-1)?.at ?? 0) >= lastDays(recent)),
    (own) => daysOf(own, recent),
  );
  const last = same?.at(-1);
  if (!same || !last || daysOf(same, recent) < LEAST_BY_CORE) return [];
  const [name] = last.cores;
  const evidence = evidenceOf(same, recent, ({ text }) => text);
  return [
    {
      kind: "waiting",
      subject: `for ${name}`,
      concern: "watch",
      size: daysOf(same, recent),
      text: `It wrote on ${counted(daysOf(same, recent), "day")} that it waits for ${name}, last of all: ${quoteOf(last)}`,
      ...evidence,
      behind: behindOf(same, recent),
    },
  ];
}

export function writtenAgain(recent: Recent): Trouble[] {
  const lines = linesOf(recent);
  const told: Line[][] = [];
  const found = RULES.flatMap((rule) => foundBy(rule, lines, told, recent));
  if (!found.some(({ kind }) => kind === "waiting")) found.push(...waitingOnOne(lines, recent));
  return [...found, ...lastWords(lines, told.flat(), found, recent), ...repairedAgain(lines, told.flat(), recent)];
}
