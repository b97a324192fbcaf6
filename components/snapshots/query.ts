import type { Lookback } from "@/lib/schema/period";
import { pickQuery } from "../data/pick";

type Params = Record<string, string | undefined>;

export function weeksQuery(params: Params): { lookback?: Lookback } {
  return pickQuery(params, ["lookback"]);
}

/** By default, the latest week against the one before. Null while there are no weeks. */
export function comparisonQuery(
  params: Params,
  weeks: { week: string }[],
): { before: string; after: string; lookback?: Lookback } | null {
  const after = params.after ?? weeks.at(-1)?.week;
  const position = weeks.findIndex(({ week }) => week === after);
  const before = params.before ?? (position < 0 ? weeks[0] : weeks[Math.max(0, position - 1)])?.week;
  return before && after ? { ...weeksQuery(params), before, after } : null;
}
