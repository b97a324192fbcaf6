import { max } from "d3-array";
import { UNTYPED } from "../mind/figures/activity-results";
import type { Lens } from "../schema/figures/lens";
import type { Portrait, PortraitWeek, Spoke } from "../schema/figures/portrait";
import { showsPractice, timesDone } from "./practice";
import { kindOf } from "./spoke-text";
import { weeksBefore } from "./weeks";

/** An ability with fewer tries is drawn only to make up the least number of spokes. */
const LEAST_TRIES = 3;
const LEAST_SPOKES = 8;
/** Past this many, an ability is drawn only if it keeps failing. */
const CALM_SPOKES = 15;
const MOST_INFERRED_GHOSTS = 3;
/** Sessions without a type are no kind of work, and are drawn only where there are fewer kinds than this. */
const A_SHAPE = 3;

/** What plugins put before the names of their skills and servers, as in `tools:git:commit` and `plugin_tools_docs`. */
const NAMESPACE = /^(?:[\w-]+:)+(?=[\w-]+$)|^plugin_[^_\s]+_(?=\S+$)/;

function wellTried(slots: number[], { spokes, weeks }: Portrait): number[] {
  const triesIn = (slot: number): number =>
    max(
      [[spokes[slot]?.ok, spokes[slot]?.failed], ...weeks.map(({ judged }) => judged[slot] ?? [])],
      ([ok = 0, failed = 0]) => ok + failed,
    ) ?? 0;
  const ranked = slots.toSorted((a, b) => triesIn(b) - triesIn(a));
  const isTelling = (slot: number): boolean => ranked.indexOf(slot) < CALM_SPOKES || (spokes[slot]?.failed ?? 0) > 1;
  return slots.filter(
    (slot) =>
      ranked.indexOf(slot) < LEAST_SPOKES || (triesIn(slot) >= LEAST_TRIES && isTelling(slot)) || spokes[slot]?.wish,
  );
}

/** An agent may have sixty jobs. Those that it does most are drawn, and any that keeps failing. */
function mostDone(slots: number[], spokes: Spoke[]): number[] {
  const timesIn = (slot: number): number => timesDone(spokes[slot] ?? { ok: 0, failed: 0, unknown: 0 });
  const most = new Set(slots.toSorted((a, b) => timesIn(b) - timesIn(a)).slice(0, CALM_SPOKES));
  return slots.filter((slot) => most.has(slot) || (spokes[slot]?.failed ?? 0) > 1 || spokes[slot]?.wish);
}

/** Side by side, ghosts would leave a hole in the outline. */
function spreadAmong(measured: number[], ghosts: number[]): number[] {
  const places = [
    ...measured.map((slot, index) => ({ slot, place: index })),
    ...ghosts.map((slot, index) => ({ slot, place: ((index + 0.6) * measured.length) / ghosts.length - 0.1 })),
  ];
  return places.sort((a, b) => a.place - b.place).map(({ slot }) => slot);
}

function weekIn(slots: number[], week: PortraitWeek): PortraitWeek {
  return {
    ...week,
    judged: slots.map((slot) => week.judged[slot] ?? [0, 0]),
    others: week.others.flatMap(([slot, ...counts]): PortraitWeek["others"] =>
      slots.includes(slot) ? [[slots.indexOf(slot), ...counts]] : [],
    ),
  };
}

/** The part of a portrait that is drawn. A real agent tries many things once, and those are left to the table. */
export function pictureOf(portrait: Portrait, lens: Lens): Portrait {
  if (lens === "tools") return portrait;
  const { spokes, weeks } = portrait;
  const slotsWhere = (passes: (spoke: Spoke) => boolean): number[] =>
    spokes.flatMap((spoke, slot) => (passes(spoke) ? slot : []));
  const isGhost = (spoke: Spoke): boolean => kindOf(spoke) === "ghost";
  const named = slotsWhere((spoke) => !isGhost(spoke) && spoke.key !== UNTYPED);
  const measured = named.length >= A_SHAPE ? named : slotsWhere((spoke) => !isGhost(spoke));
  const slots = spreadAmong(lens === "abilities" ? wellTried(measured, portrait) : mostDone(measured, spokes), [
    ...slotsWhere((spoke) => isGhost(spoke) && !spoke.wish?.inferred),
    ...slotsWhere((spoke) => isGhost(spoke) && Boolean(spoke.wish?.inferred)).slice(0, MOST_INFERRED_GHOSTS),
  ]);
  return {
    spokes: slots
      .flatMap((slot) => spokes[slot] ?? [])
      .map((spoke) => ({ ...spoke, label: spoke.label.replace(NAMESPACE, "") })),
    weeks: weeks.map((week) => weekIn(slots, week)),
  };
}

/** For a page that shows one time: the weeks that are laid over it, and the spokes that are in use then or in those. */
export function aroundEnd({ spokes, weeks: all }: Portrait, end: string): Portrait {
  const weeks = showsPractice(spokes) ? [] : weeksBefore(all, end);
  const isUsed = (spoke: Spoke, slot: number): boolean =>
    timesDone(spoke) + spoke.declined > 0 ||
    kindOf(spoke) !== "unmeasured" ||
    weeks.some(({ judged }) => judged[slot]?.some(Boolean));
  const slots = spokes.flatMap((spoke, slot) => (isUsed(spoke, slot) ? slot : []));
  return { spokes: slots.flatMap((slot) => spokes[slot] ?? []), weeks: weeks.map((week) => weekIn(slots, week)) };
}

/** Another time's spokes, in a picture's places and under its names. */
export function inPicture({ spokes: places }: Portrait, spokes: Spoke[]): Spoke[] {
  const byKey = new Map(spokes.map((spoke) => [spoke.key, spoke]));
  return places.map((place) => ({ ...(byKey.get(place.key) ?? place), label: place.label }));
}

/** The later side of a comparison, with every spoke that either side would draw. */
export function overlayOf({ before, after }: { before: Spoke[]; after: Spoke[] }, lens: Lens): Portrait {
  const both = after.map((spoke, slot) => ({
    ...spoke,
    ok: spoke.ok + (before[slot]?.ok ?? 0) + (before[slot]?.failed ?? 0),
  }));
  return { spokes: inPicture(pictureOf({ spokes: both, weeks: [] }, lens), after), weeks: [] };
}
