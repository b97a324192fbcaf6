// How a lesson stands, in words.

import { counted, whole } from "../../common/words";
import type { Half, Lesson } from "../../schema/lessons/lessons";

type Standing = Omit<Lesson, "summary">;
type Mistake = Pick<Lesson, "signature" | "correction">;

/** Why a trial has nothing to count yet. */
export type Hindrance = "no-signatures" | "not-asked" | "not-recorded" | null;

const HINDRANCES: Record<NonNullable<Hindrance>, string> = {
  "no-signatures": "Its trial cannot go on, because this agent's settings keep no errors or corrections.",
  "not-asked": "No session where it applies has asked for a briefing yet.",
  "not-recorded": "Sessions have been briefed, but none has been recorded yet under the id that it asked with.",
};

function mistakeInWords({ signature, correction }: Mistake): string {
  return signature ? "hit the error" : correction ? "had to be told" : "wrote it again";
}

function countOf(half: Half, on: Lesson["comparedOn"]): string {
  return `${whole(half.hits)} of ${counted(half[on], "session")}`;
}

export function halvesInWords(lesson: Mistake & Pick<Lesson, "halves" | "comparedOn">): string {
  const { halves, comparedOn } = lesson;
  if (!halves) return "";
  const { given, withheld } = halves;
  const without = `${whole(withheld.hits)} of ${whole(withheld[comparedOn])}`;
  return `With it, ${countOf(given, comparedOn)} ${mistakeInWords(lesson)}; without it, ${without}.`;
}

function waitInWords(days: number | null): string {
  if (days === null) return "The mistake has not been seen lately, so there is no telling how long it will take.";
  if (days > 365) return "At this agent's pace, a verdict would take over a year.";
  const [count, unit] =
    days < 1 ? [days * 24, "hour"] : days < 14 ? [days, "day"] : days < 70 ? [days / 7, "week"] : [days / 30, "month"];
  return `At this agent's pace, a clear effect would show in about ${counted(Math.ceil(count), unit)}.`;
}

export function sinceInWords(lesson: Standing): string {
  const { since, comparedOn } = lesson;
  return since && since[comparedOn] > 0 ? `Since then, ${countOf(since, comparedOn)} ${mistakeInWords(lesson)}.` : "";
}

function sentencesOn(lesson: Standing, hindrance: Hindrance): string[] {
  const { verdict, givenTo, tokens, daysLeft } = lesson;
  const halves = halvesInWords(lesson);
  switch (verdict) {
    case null:
      return ["It has no trial, so whether it helps is not known.", sinceInWords(lesson)];
    case "too-early":
      if (hindrance) return [HINDRANCES[hindrance]];
      return [halves, givenTo === "none" ? "" : waitInWords(daysLeft)];
    case "works":
      return [halves, givenTo === "all" ? "Every session now gets it." : "", sinceInWords(lesson)];
    case "came-back":
      return [halves, "The mistake has come back, although every session gets the lesson.", sinceInWords(lesson)];
    case "harms":
      return [halves, "It made the mistake more common, so it was stopped."];
    case "no-effect":
      return [
        halves,
        "Nothing shows that it helps.",
        givenTo === "none" ? "" : `It costs about ${counted(tokens, "token")} in each briefing that holds it.`,
      ];
  }
}

export function summaryOf(lesson: Standing, hindrance: Hindrance): string {
  return sentencesOn(lesson, hindrance).filter(Boolean).join(" ");
}
