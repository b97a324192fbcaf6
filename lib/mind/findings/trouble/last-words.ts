// What it wrote in its last days and left open, in whatever words. That is less sure than a line that comes back, and so only to be watched.

import { greatest } from "d3-array";
import { tellingStems } from "../../../common/phrases";
import { counted } from "../../../common/words";
import { isCommits } from "../finding";
import { behindOf, currentIn, isClosing, type Line, nameOf, nameOtherTickets, quoteOf } from "./lines";
import { unquoted } from "./marking";
import { GOES_ON, GOT_BY, isOfMachinery } from "./marks";
import { daysOf, evidenceOf, lastDays, type Recent, type Trouble } from "./recent";
import { A_RULE, ASKING, namesWhomItAwaits } from "./wait-marks";

type Rule = {
  kind: "waiting" | "recurring";
  fits: (line: Line) => boolean;
  /** How plainly one line says it, which counts as so many more days. */
  weightOf: (line: Line) => number;
  /** A trouble that is told on fewer days has mostly passed, or was none. */
  leastDays?: number;
  say: string;
};

/** A matter is mentioned when its days, or half its records, and its plainest line add up to this. */
const ENOUGH = 3;
const SAME_MATTER = { words: 2, share: 0.4 };
const LOOKED_BACK_DAYS = 7;
const MOST_WEIGHED = 150;

/** 2 if it says whom it waits for, and 1 if it only needs something that a person gives. */
function saysItWaits(text: string): number {
  if (A_RULE.test(text)) return -2;
  return namesWhomItAwaits(text) ? 2 : ASKING.test(text) ? 1 : -2;
}

/** One that is not of its machinery may be its subject, and must come back more often, unless it says that it lasts. */
function saysItAils(text: string): number {
  return GOES_ON.test(text) || (isOfMachinery(text) && !GOT_BY.test(text)) ? 0 : -3;
}

const RULES: Rule[] = [
  {
    kind: "waiting",
    fits: (line) => line.sort === "waiting",
    weightOf: ({ text }) => saysItWaits(text),
    say: "that it waits for someone",
  },
  {
    kind: "recurring",
    fits: (line) =>
      line.sort === "trouble" &&
      (line.cores.length > 0 || isOfMachinery(line.text) || GOES_ON.test(line.text)) &&
      !isCommits(line),
    weightOf: ({ text }) => saysItAils(unquoted(text)),
    leastDays: 3,
    say: "of a trouble",
  },
];

type Topical = Line & { stems: Set<string> };

function areOfOneMatter(one: Topical, other: Topical): boolean {
  const common = [...one.stems].filter((stem) => other.stems.has(stem)).length;
  const enough = Math.max(SAME_MATTER.words, SAME_MATTER.share * Math.min(one.stems.size, other.stems.size));
  return common >= enough && !nameOtherTickets(one, other);
}

function recordsOf(same: Line[]): number {
  return new Set(same.map(({ id }) => id)).size;
}

/** A job that has run again since has said how things stand now. */
function isOvertaken({ sessionId }: Line, { wakes }: Recent): boolean {
  const { job = null } = wakes.find(({ id }) => id === sessionId) ?? {};
  return job !== null && wakes.findLast((wake) => wake.job === job)?.id !== sessionId;
}

type Matter = { line: Topical; same: Topical[] };

/** Of two that weigh the same, the plainer, and then the later. */
function weightiest(
  { fits, weightOf, leastDays = 1 }: Rule,
  lines: Topical[],
  told: Topical[],
  recent: Recent,
): Matter | undefined {
  const [own, isCurrent] = [lines.filter(fits), currentIn(recent)];
  // What it says again and again is not ended by a word in the very entry that says it once more.
  const isOpen = ({ line, same }: Matter): boolean =>
    daysOf(same, recent) >= leastDays &&
    !isOvertaken(line, recent) &&
    !told.some((other) => areOfOneMatter(line, other)) &&
    !lines.some(
      (later) =>
        later.at >= line.at + Number(recordsOf(same) > 2) && isClosing(later, line) && areOfOneMatter(line, later),
    );
  const weighed = own
    .filter((line) => isCurrent(line) && line.stems.size >= SAME_MATTER.words)
    .slice(-MOST_WEIGHED)
    .map((line) => ({ line, same: own.filter((other) => areOfOneMatter(line, other)) }))
    .map((matter) => ({
      ...matter,
      weight: Math.max(daysOf(matter.same, recent), recordsOf(matter.same) / 2) + weightOf(matter.line),
    }))
    .filter((matter) => matter.weight >= ENOUGH && isOpen(matter));
  return greatest(weighed.reverse(), ({ weight, line }) => weight + weightOf(line) / 10);
}

function findingOf({ kind, say }: Rule, { line, same }: Matter, recent: Recent): Trouble {
  const often = recordsOf(same) > 1 ? ` ${counted(recordsOf(same), "time")}` : "";
  return {
    kind,
    subject: nameOf(same, (name) => recent.isOpen(kind, name)),
    concern: "watch",
    text: `It lately wrote${often} ${say}: ${quoteOf(line)}`,
    ...evidenceOf(same, recent, ({ text }) => text),
    behind: behindOf(same, recent),
    ...(kind === "recurring" && { about: "notes", sessions: same.map(({ id, sessionId }) => sessionId ?? id) }),
  };
}

/** Of each rule the matter that weighs most, unless a surer finding of its kind was `found`, or its lines are `told` of. */
export function lastWords(all: Line[], told: Line[], found: Trouble[], recent: Recent): Trouble[] {
  const lately = (lines: Line[]): Topical[] =>
    lines.flatMap((line) =>
      line.at >= lastDays(recent, LOOKED_BACK_DAYS) ? { ...line, stems: new Set(tellingStems(line.text)) } : [],
    );
  const [lines, known] = [lately(all), lately(told)];
  return RULES.filter((rule) => !found.some(({ kind }) => kind === rule.kind)).flatMap((rule) => {
    const matter = weightiest(rule, lines, known, recent);
    return matter ? findingOf(rule, matter, recent) : [];
  });
}
