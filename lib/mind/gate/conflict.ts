import { sum } from "d3-array";
import { counted } from "../../common/words";
import { floorsLastAfter } from "./floors";
import { quotaOf, type Rulebook } from "./rulebook";

/** The most sessions of one type that every window can hold. */
function mostOfOneType({ avoidLast, maxStreak, window, types }: Rulebook): number {
  if (types.length === 1) return window;
  return avoidLast > 0 ? Math.floor(window / (avoidLast + 1)) : window - Math.ceil(window / (maxStreak + 1));
}

/** Why the rules cannot all hold, and the mend; null if they can. */
export function conflictIn(book: Rulebook): string | null {
  const { types, avoidLast, maxStreak, window } = book;
  if (types.length === 0) return null;
  if (avoidLast >= types.length) {
    return `avoidLast: avoiding the last ${avoidLast} needs ${avoidLast + 1} activities, and there ${types.length === 1 ? "is one" : `are ${types.length}`}. Lower it, or add activities.`;
  }
  const needed = sum(types, (type) => quotaOf(type, window));
  if (needed > window) {
    return `floor: rounded up, the floors need ${needed} sessions in a window of ${window}. Lower a floor, or widen the window.`;
  }
  const spacing = avoidLast > 0 ? `avoidLast ${avoidLast}` : `maxStreak ${maxStreak}`;
  const greedy = types.find((type) => quotaOf(type, window) > mostOfOneType(book));
  if (greedy) {
    return `floor: ${greedy.label} needs ${counted(quotaOf(greedy, window), "session")} in every ${window}, and ${spacing} leaves room for ${mostOfOneType(book)}. Lower its floor, or loosen that rule.`;
  }
  if (types.length === 1 || types.some(({ key }) => floorsLastAfter(book, [], key) === Number.POSITIVE_INFINITY))
    return null;
  return `floor: the gate finds no order of sessions that keeps these floors with ${spacing}. Lower a floor, or widen the window.`;
}
