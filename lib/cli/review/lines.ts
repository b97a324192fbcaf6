import { counted, listed, whole } from "../../common/words";
import type { Aim, Review, ReviewRequest } from "../../schema/review/review";

const STATES = { "needs-you": "Needs you", watch: "To watch", recovered: "Over" };

export function noticeLines({ parts, characters, tokens }: ReviewRequest, recipient: string): string[] {
  return [
    `A review sends ${counted(characters, "character")}, about ${counted(tokens, "token")}, to ${recipient}.`,
    "They are our instructions and this excerpt, redacted and without private files:",
    ...parts.map((part) => `${whole(part.characters).padStart(9)}  ${part.title}`),
  ];
}

function aimLine({ name, state, sessions, quote }: Aim): string {
  const served = {
    served: counted(sessions, "session"),
    ghost: "a ghost, with no session",
    unclear: "could not be counted",
  };
  return `  ${name}: ${served[state]}. “${quote.text}”`;
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines] : [];
}

export function reviewLines(review: Review): string[] {
  const { findings, aims, activities, corrections, dropped, isAccepted } = review;
  const left = Object.entries({ quote: dropped.quotes, finding: dropped.findings, aim: dropped.aims })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => counted(count, what));
  const names = listed(
    activities.map(({ name }) => name),
    activities.length,
  );
  return [
    ...(findings.some(({ state }) => state === "needs-you") ? [] : ["The review found nothing that needs you."]),
    ...findings.flatMap(({ state, text, quotes }) => [
      `${STATES[state]}: ${text}`,
      ...quotes.map((quote) => `  “${quote.text}”`),
    ]),
    ...section("Says against does", aims.map(aimLine)),
    ...section(isAccepted ? "Its activities" : "Proposed activities", activities.length > 0 ? [`  ${names}`] : []),
    ...section(
      "To correct the import",
      corrections.map((command) => `  ${command}`),
    ),
    ...(left.length > 0 ? ["", `Dropped, since the records don't bear them out: ${listed(left)}.`] : []),
  ];
}
