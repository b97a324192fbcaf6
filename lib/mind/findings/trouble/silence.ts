import { median, pairs, sort } from "d3-array";
import { Duration } from "luxon";
import { DAY_MS, iso } from "../../../common/calendar";
import { counted } from "../../../common/words";
import type { Found } from "../finding";

/** The usual gap between wakes, and how long a pause may last. */
export type Cadence = { usual: number; patience: number };

type Gap = { from: number; length: number };

const MINUTE_MS = 60_000;
const SILENCE = { wakes: 10, usualGaps: 3, longGaps: 1.5, leastMs: 10 * MINUTE_MS };
const OUTAGE = { amongLongest: 0.05, timesLonger: 4 };
const HABIT = { every: [DAY_MS, 7 * DAY_MS], giveOrTake: 180 * MINUTE_MS };

export function inWords(milliseconds: number): string {
  if (milliseconds < MINUTE_MS) return counted(Math.max(1, Math.round(milliseconds / 1000)), "second");
  const minutes = Math.round(milliseconds / MINUTE_MS);
  const unit = minutes < 120 ? "minutes" : minutes < 48 * 60 ? "hours" : "days";
  return counted(Math.round(Duration.fromObject({ minutes }).as(unit)), unit.slice(0, -1));
}

/** A gap far beyond the others was an outage, unless it came again a day or a week later, as nights and weekends do. */
function withoutOutages(longestFirst: Gap[]): Gap[] {
  const long = longestFirst[Math.max(2, Math.floor(longestFirst.length * OUTAGE.amongLongest))]?.length ?? 0;
  const far = longestFirst.filter(({ length }) => length > long * OUTAGE.timesLonger);
  const isHabit = ({ from }: Gap): boolean =>
    far.some((other) =>
      HABIT.every.some((period) => Math.abs(Math.abs(other.from - from) - period) <= HABIT.giveOrTake),
    );
  return [...far.filter(isHabit), ...longestFirst.slice(far.length)];
}

/** `starts` are the latest wakes, oldest first. A pause that it has made twice, such as a night, is part of its cadence. */
export function cadenceOf(starts: number[]): Cadence | null {
  // A log of bare dates gives a whole day's wakes one start.
  const moments = new Set(starts);
  if (moments.size < SILENCE.wakes) return null;
  const gaps = sort(
    pairs(moments, (from, to) => ({ from, length: to - from })),
    ({ length }) => -length,
  );
  const usual = median(gaps, ({ length }) => length) ?? 0;
  const long = withoutOutages(gaps)[1]?.length ?? 0;
  return { usual, patience: Math.max(usual * SILENCE.usualGaps, long * SILENCE.longGaps, SILENCE.leastMs) };
}

/** Once a silence is told, only a sign of life ends it, and not older wakes that change the cadence. */
export function silence(
  cadence: Cadence | null,
  { lastHeard, toldAt, now }: { lastHeard: number; toldAt?: number; now: number },
): Found[] {
  if (!cadence) return [];
  const isUnbroken = toldAt !== undefined && toldAt - lastHeard > SILENCE.leastMs;
  if (!isUnbroken && now - lastHeard <= cadence.patience) return [];
  return [
    {
      kind: "silence",
      text: `It has been silent for ${inWords(now - lastHeard)}; its sessions are usually ${inWords(cadence.usual)} apart.`,
      days: Math.ceil((now - lastHeard) / DAY_MS),
      since: iso(lastHeard),
      lastAt: lastHeard,
      rows: { of: "sessions", query: { show: "all" } },
      next: { label: "Its last sessions", page: "/sessions", query: { show: "all" } },
    },
  ];
}
