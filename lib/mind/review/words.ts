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
