import { counted, listed, whole } from "../../common/words";
import { droppedInWords, STATE_WORDS, verdictOf } from "../../mind/review/words";
import { captionOfAim } from "../../portrait/review/aims";
import type { Aim, Review, ReviewRequest } from "../../schema/review/review";

export function noticeLines({ parts, characters, tokens }: ReviewRequest, recipient: string): string[] {
  return [
    `A review sends ${counted(characters, "character")}, about ${counted(tokens, "token")}, to ${recipient}.`,
    "They are our instructions and this excerpt, redacted and without private files:",
    ...parts.map((part) => `${whole(part.characters).padStart(9)}  ${part.title}`),
  ];
}

function aimLine(aim: Aim): string {
  return `  ${aim.name}: ${captionOfAim(aim)}. “${aim.quote.text}”`;
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines] : [];
}

export function reviewLines(review: Review): string[] {
  const { findings, aims, activities, corrections, dropped, isAccepted } = review;
  const left = droppedInWords(dropped);
  const names = listed(
    activities.map(({ name }) => name),
    activities.length,
  );
  return [
    verdictOf(review),
    ...findings.flatMap(({ state, text, quotes }) => [
      `${STATE_WORDS[state]}: ${text}`,
      ...quotes.map((quote) => `  “${quote.text}”`),
    ]),
    ...section("Says against does", aims.map(aimLine)),
    ...section(isAccepted ? "Its activities" : "Proposed activities", activities.length > 0 ? [`  ${names}`] : []),
    ...section(
      "To correct the import",
      corrections.map((command) => `  ${command}`),
    ),
    ...(left ? ["", left] : []),
  ];
}
