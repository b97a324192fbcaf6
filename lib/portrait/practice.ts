// Where outcomes are mostly missing, a portrait shows what the agent does, and says that its strength is unknown.
import { sum } from "d3-array";
import { judgedCount } from "../mind/figures/strength";
import type { Spoke } from "../schema/figures/portrait";

type Counts = Pick<Spoke, "ok" | "failed" | "unknown">;

/** Below this share, the outcomes that are known are the ones that stood out, and no sample of the rest. */
const LEAST_JUDGED_SHARE = 0.25;

export const PRACTICE_LENGTH = "its share of the work";
export const STRENGTH_UNKNOWN = "How well it does each is unknown, since too few results are recorded.";

export function timesDone(counts: Counts): number {
  return judgedCount(counts) + counts.unknown;
}

export function isMostlyUnjudged(spokes: Counts[]): boolean {
  return sum(spokes, judgedCount) < sum(spokes, timesDone) * LEAST_JUDGED_SHARE;
}

export function showsPractice(spokes: Spoke[]): boolean {
  return isMostlyUnjudged(spokes) && spokes.every(({ selfRating }) => selfRating === null);
}

/** Spokes without the strengths that only a few of their outcomes stand behind. */
export function withFairStrengths(spokes: Spoke[]): Spoke[] {
  const isPractice = showsPractice(spokes);
  return spokes.map((spoke) =>
    isPractice || isMostlyUnjudged([spoke]) ? { ...spoke, strength: null, high: null } : spoke,
  );
}

/** Each spoke's share of all that was done. */
export function sharesOf(spokes: Counts[]): number[] {
  const total = sum(spokes, timesDone) || 1;
  return spokes.map((spoke) => timesDone(spoke) / total);
}
