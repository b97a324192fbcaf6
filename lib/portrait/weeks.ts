import { strengthOf } from "../mind/figures/strength";
import type { Portrait, PortraitWeek, Spoke } from "../schema/figures/portrait";
import { isMostlyUnjudged } from "./practice";

/** A strength for each slot; null where nothing was judged. */
export type Strengths = (number | null)[];

export function strengthsOf({ judged, others }: PortraitWeek): Strengths {
  const unknown = new Map(others.map(([slot, , count]) => [slot, count]));
  return judged.map(([ok, failed], slot) =>
    isMostlyUnjudged([{ ok, failed, unknown: unknown.get(slot) ?? 0 }]) ? null : strengthOf({ ok, failed }).strength,
  );
}

const OVERLAID_WEEKS = 3;

export function weeksBefore(weeks: PortraitWeek[], end: string): PortraitWeek[] {
  return weeks.filter(({ endsAt }) => endsAt < end).slice(-OVERLAID_WEEKS);
}

/** The weeks that end before `end`, latest first. A gap draws nothing, yet still ages the weeks behind it. */
export function earlierWeeks({ weeks }: Portrait, end: string): Strengths[] {
  return weeksBefore(weeks, end)
    .reverse()
    .map((week) => (week.isGap ? [] : strengthsOf(week)));
}

function wishAt(wish: Spoke["wish"], end: string): Spoke["wish"] {
  const isReached = (time: string | null): boolean => time !== null && time < end;
  if (!wish || !isReached(wish.wishedAt)) return null;
  // Mentions are not kept by week, so an earlier portrait gives none rather than today's.
  return {
    ...wish,
    mentions: 0,
    state: isReached(wish.acquiredAt) ? "acquired" : isReached(wish.triedAt) ? "trying" : "wished",
  };
}

/** The spokes as they stood at the end of a week. */
export function spokesAt({ spokes }: Portrait, week: PortraitWeek): Spoke[] {
  const others = new Map(week.others.map(([slot, ...counts]) => [slot, counts]));
  return spokes.map((spoke, slot) => {
    const [ok, failed] = week.judged[slot] ?? [0, 0];
    const [declined, unknown, recovered] = others.get(slot) ?? [0, 0, 0];
    const evidence = { ok, failed, declined, unknown, recovered, ...strengthOf({ ok, failed }), selfRating: null };
    return { ...spoke, ...evidence, wish: wishAt(spoke.wish, week.endsAt) };
  });
}
