/** A figure with nothing to divide by is unknown, which is neither 0 nor 1. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}
