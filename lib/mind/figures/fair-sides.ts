import { addDays, WEEK_MS } from "../../common/calendar";
import type { Lookback, Period } from "../../schema/figures/period";
import { daysSoFar, type PeriodContext, periodOver, spanOf } from "./periods";

/** `frozen` is the evidence of a pin, which cannot be counted again. */
export type AskedSide = { period: Period; frozen?: Period };

export const PIN_PREFIX = "pin:";

export function isPinName(name: string): boolean {
  return name.startsWith(PIN_PREFIX);
}

function weeksBetween(from: string, to: string): number {
  return Math.abs(Date.parse(to) - Date.parse(from)) / WEEK_MS;
}

/** A change of the clocks makes a week an hour longer or shorter. */
function isAbout(weeks: number, count: number): boolean {
  return Math.abs(weeks - count) < 1 / 14;
}

/**
 * One lookback for both sides. A pinned week's is fixed, and so decides. Unless another is asked for, it is the longest
 * with which neither side reaches into the other.
 */
export function sharedLookback([a, b]: [AskedSide, AskedSide], asked?: Lookback): Lookback {
  const pinned = [a, b].find(({ period, frozen }) => frozen && period.isWeek)?.frozen;
  if (pinned) {
    const weeks = weeksBetween(pinned.from, pinned.to);
    return isAbout(weeks, 1) ? "1" : isAbout(weeks, 4) ? "4" : "all";
  }
  const areWeeksFarApart = a.period.isWeek && b.period.isWeek && weeksBetween(a.period.to, b.period.to) > 3.5;
  return asked ?? (areWeeksFarApart ? "4" : "1");
}

/** Two pinned weeks can't be counted again, so they must have looked back alike. */
export function lookBackAlike([a, b]: [AskedSide, AskedSide]): boolean {
  if (!a.frozen || !b.frozen || !a.period.isWeek || !b.period.isWeek || a.frozen.from === b.frozen.from) return true;
  return isAbout(weeksBetween(a.frozen.from, a.frozen.to), weeksBetween(b.frozen.from, b.frozen.to));
}

/** Where a week ends, if it is held against a part of one. A longer period keeps its last days, which lie next to a change. */
export function fairEnd(period: Period, other: Period, context: PeriodContext): number | null {
  const days = daysSoFar(other, context);
  const isUnlike = other.inProgress && period.isWeek && other.isWeek && days < daysSoFar(period, context);
  return isUnlike ? addDays(Date.parse(period.from), days, context.zone) : null;
}

/** A week's evidence, cut where it would look back into the other side. */
export function clearOf(other: Period, period: Period, evidence: Period, context: PeriodContext): Period {
  const reachesIntoOther = other.to <= period.from && evidence.from < other.to;
  return reachesIntoOther ? periodOver({ from: Date.parse(other.to), to: spanOf(period).to }, context) : evidence;
}
