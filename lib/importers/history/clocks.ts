// A journal gives clock times without a zone. Beside records that have one, such as commits, its zone shows.

import { bisectLeft, greatest, range } from "d3-array";
import { HOUR_MS } from "../../common/calendar";

/** No shift comes first, and wins a tie. */
const SHIFTS = [0, ...range(1, 15).flatMap((hours) => [hours * HOUR_MS, -hours * HOUR_MS]), -5.5 * HOUR_MS];
const NEAR_MS = HOUR_MS / 4;
const MOST_TRIED = 200;
const CLEAR = { least: 6, share: 0.5, timesAsMany: 2 };

/** What to add to the `bare` times for them to meet the `exact` ones, which are in order. Zero unless that is clear. */
export function shiftOf(bare: number[], exact: number[]): number {
  const tried = bare.slice(-MOST_TRIED);
  const metBy = (shift: number): number =>
    tried.filter((time) => Number(exact[bisectLeft(exact, time + shift - NEAR_MS)]) <= time + shift + NEAR_MS).length;
  const best = greatest(SHIFTS, metBy) ?? 0;
  return metBy(best) >= Math.max(CLEAR.least, CLEAR.share * tried.length, CLEAR.timesAsMany * metBy(0)) ? best : 0;
}
