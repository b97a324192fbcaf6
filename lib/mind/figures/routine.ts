// How regularly each activity runs, which tells a job that stopped, and a mix that a schedule has fixed.

import { max, mode, pairs, sum } from "d3-array";
import type { Slice } from "./history";

/** In days on which the agent worked, so that a pause of the whole agent stops nothing. */
const QUIET_DAYS = { afterMany: 7, afterFew: 21, whatever: 35 };
const MANY_DAYS = 7;
const LONGEST_PAUSES = 3;
const LIKE_CLOCKWORK = 2 / 3;

type RunDay = { index: number; day: string; count: number };

export type Stopped = { key: string; lastDay: string; days: number };

function runDays(slices: Slice[], { withGuesses = false } = {}): { byType: Map<string, RunDay[]>; days: number } {
  const worked = slices.filter(({ tally }) => tally.sessions.some(({ type }) => type !== null));
  const byType = new Map<string, RunDay[]>();
  for (const [index, { day, tally }] of worked.entries()) {
    for (const { type, count, isGuess } of tally.sessions) {
      if (type === null || (isGuess && !withGuesses)) continue;
      const days = byType.get(type) ?? [];
      const last = days.at(-1);
      if (last?.index === index) last.count += count;
      else days.push({ index, day, count });
      byType.set(type, days);
    }
  }
  return { byType, days: worked.length };
}

/** The types that have been quiet for far longer than they ever were, the most practised first. */
export function stoppedTypes(slices: Slice[]): Stopped[] {
  const { byType, days } = runDays(slices);
  const stopped = [...byType].flatMap(([key, runs]) => {
    const { index = 0, day = "" } = runs.at(-1) ?? {};
    const longestPause = max(pairs(runs, (a, b) => b.index - a.index)) ?? 0;
    const least = runs.length >= MANY_DAYS ? QUIET_DAYS.afterMany : QUIET_DAYS.afterFew;
    const enough = Math.min(QUIET_DAYS.whatever, Math.max(least, LONGEST_PAUSES * longestPause));
    return days - 1 - index >= enough ? { key, lastDay: day, days: runs.length } : [];
  });
  return stopped.sort((a, b) => b.days - a.days);
}

/** Whether most sessions are of jobs: named ones, or types that run at even intervals, and as often on each of their days. */
export function runsOnSchedule(slices: Slice[]): boolean {
  const { byType, days } = runDays(slices, { withGuesses: true });
  const types = [...byType.values()];
  const regular = types.flatMap((runs) => {
    const usual = mode(runs, ({ count }) => count);
    const pauses = pairs(runs, (a, b) => b.index - a.index);
    const usualPause = mode(pauses);
    const isOnTime = (place: number): boolean => (pauses[place] ?? pauses[place - 1]) === usualPause;
    return runs.length > 2 ? runs.filter(({ count }, place) => count === usual && isOnTime(place)) : [];
  });
  const sessionsOn = (runs: RunDay[]): number => sum(runs, ({ count }) => count);
  const named = sum(slices, ({ tally }) => tally.counters.jobSessions);
  const scheduled = Math.max(named, days >= MANY_DAYS ? sessionsOn(regular) : 0);
  return scheduled > 0 && scheduled >= LIKE_CLOCKWORK * sessionsOn(types.flat());
}
