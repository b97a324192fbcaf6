// Exact tests, because a week often holds too few sessions for a normal approximation.

const FALSE_ALARM_RATE = 0.05;

export type Proportion = { count: number; total: number };

/**
 * Twice the smaller tail at `observed`, for a distribution on the whole numbers from `least` to `most` that is given
 * by the ratio of each probability to the one before. Working outwards from the mode keeps every term in range.
 */
function twoSidedTail(
  observed: number,
  { least, most, mode }: { least: number; most: number; mode: number },
  stepUp: (value: number) => number,
): number {
  let [below, above, total] = [0, 0, 0];
  const add = (value: number, weight: number): void => {
    total += weight;
    if (value <= observed) below += weight;
    if (value >= observed) above += weight;
  };
  add(mode, 1);
  for (let value = mode, weight = 1; value < most && weight > Number.EPSILON; value++) {
    weight *= stepUp(value);
    add(value + 1, weight);
  }
  for (let value = mode, weight = 1; value > least && weight > Number.EPSILON; value--) {
    weight /= stepUp(value - 1);
    add(value - 1, weight);
  }
  return Math.min(1, (2 * Math.min(below, above)) / total);
}

/** The exact binomial test: how often pure chance at `rate` would stray as far as this. */
export function chanceOfGap({ count, total }: Proportion, rate: number): number {
  const mode = Math.min(total, Math.floor((total + 1) * rate));
  return twoSidedTail(count, { least: 0, most: total, mode }, (k) => ((total - k) / (k + 1)) * (rate / (1 - rate)));
}

/** Fisher's exact test: how often two samples of one unchanged rate would differ as much as these. */
export function chanceOfShift(first: Proportion, second: Proportion): number {
  const hits = first.count + second.count;
  const least = Math.max(0, hits - second.total);
  const most = Math.min(hits, first.total);
  const mode = Math.floor(((hits + 1) * (first.total + 1)) / (first.total + second.total + 2));
  return twoSidedTail(
    first.count,
    { least, most, mode },
    (k) => ((hits - k) * (first.total - k)) / ((k + 1) * (second.total - hits + k + 1)),
  );
}

/** Looking at many things gives chance many tries, so the 5% allowance is split among them (Bonferroni). */
export function isBeyondChance(chance: number, comparisons: number): boolean {
  return chance < FALSE_ALARM_RATE / Math.max(1, comparisons);
}
