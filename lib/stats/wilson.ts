export type Interval = { low: number; high: number };

/** The standard normal quantile that leaves 2.5% in each tail. */
const Z_95 = 1.959963984540054;

/**
 * The 95% Wilson score interval of a proportion (Wilson, 1927). Unlike "rate ± error" it stays within 0 to 1 and keeps
 * its width at the ends: 3 of 3 proves only 44%, and 300 of 300 proves 99%.
 */
export function wilson(successes: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const zSquared = Z_95 ** 2;
  const centre = (successes + zSquared / 2) / (trials + zSquared);
  const margin = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + zSquared / 4)) / (trials + zSquared);
  return { low: successes === 0 ? 0 : centre - margin, high: successes === trials ? 1 : centre + margin };
}
