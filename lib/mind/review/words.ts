import { counted, listed } from "../../common/words";
import type { Review } from "../../schema/review/review";

export const STATE_WORDS = { "needs-you": "Needs you", watch: "To watch", recovered: "Recovered" };

/** Empty if nothing was. */
export function droppedInWords({ quotes, findings, aims }: Review["dropped"]): string {
  const dropped = Object.entries({ quote: quotes, finding: findings, aim: aims })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => counted(count, what));
  return dropped.length > 0 ? `Dropped, since the records don't bear them out: ${listed(dropped)}.` : "";
}

/** A model whose findings were all dropped has given no all-clear. */
export function verdictOf({ findings, dropped }: Review): string {
  const count = findings.filter(({ state }) => state === "needs-you").length;
  if (count > 0) return `The review has ${count === 1 ? "one thing that needs" : `${count} things that need`} you.`;
  return findings.length === 0 && dropped.findings > 0
    ? "The review cannot tell, since the records bore out none of the model's findings."
    : "The review has nothing that needs you.";
}
