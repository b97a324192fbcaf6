// A journal gives clock times without a zone. Beside records that have one, such as commits, its zone shows.

import { bisectLeft, greatest, range } from "d3-array";
import { DAY_MS, HOUR_MS } from "../../common/calendar";

/** No shift comes first, and wins a tie. */
const SHIFTS = [0, ...range(1, 15).flatMap((hours) => [hours * HOUR_MS, -hours * HOUR_MS]), -5.5 * HOUR_MS];
const NEAR_MS = HOUR_MS / 4;
const MOST_TRIED = 200;
/** Any two routines meet under some shift, so those that meet must fall in many `hours` of the day. */
const CLEAR = { hours: 5, share: 0.5, timesAsMany: 2 };

/** What to add to the `bare` times for them to meet the `exact` ones, which are in order. Zero unless that is clear. */
export function shiftOf(bare: number[], exact: number[]): number {
  const tried = bare.slice(-MOST_TRIED);
  const metBy = (shift: number): number[] =>
    tried.filter((time) => Number(exact[bisectLeft(exact, time + shift - NEAR_MS)]) <= time + shift + NEAR_MS);
  const best = greatest(SHIFTS, (shift) => metBy(shift).length) ?? 0;
  const met = metBy(best);
  const hours = new Set(met.map((time) => Math.round((time % DAY_MS) / HOUR_MS)));
  const isMost = met.length >= Math.max(CLEAR.share * tried.length, CLEAR.timesAsMany * metBy(0).length);
  return isMost && hours.size >= CLEAR.hours ? best : 0;
}
