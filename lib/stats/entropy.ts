import { sum } from "d3-array";

/** Shannon entropy of counts, in nats: 0 when one kind has them all, ln(n) when n kinds share them equally. */
export function entropy(counts: number[]): number | null {
  const total = sum(counts);
  if (total === 0) return null;
  return sum(counts, (count) => (count === 0 ? 0 : (count / total) * Math.log(total / count)));
}

/**
 * Entropy over its greatest possible value (Pielou's J). A kind with a count of zero still raises that ceiling, so an
 * agent cannot look even by ignoring an activity altogether.
 */
export function evenness(counts: number[]): number | null {
  const spread = entropy(counts);
  if (spread === null || counts.length < 2) return null;
  return Math.min(1, spread / Math.log(counts.length));
}

/** How many equally used kinds would be as varied as these counts (the Hill number of order one). */
export function effectiveKinds(counts: number[]): number | null {
  const spread = entropy(counts);
  return spread === null ? null : Math.exp(spread);
}
