import { min } from "d3-array";
import { iso, type Span } from "../../common/calendar";
import type { WishFigures } from "../../schema/figures/mind";
import type { WishCount } from "../derived/tally";
import { ghostsOf } from "../ghosts/infer";
import type { History } from "./history";

/** The wishes made before `end`, and how far each had come by then. `counts` cover all time up to `end`. */
export function wishesOf(counts: WishCount[], end: number, history: History): WishFigures[] {
  const { catalog, acquisitions, order, extent } = history;
  // A wish added by hand after the last record is shown from the last day on, or an old history would never show it.
  const lastMoment = extent ? extent.to - 1 : Number.POSITIVE_INFINITY;
  const countOf = new Map(counts.map((count) => [count.wish, count]));
  const ifReached = (time: number | null = null): string | null => (time !== null && time < end ? iso(time) : null);

  return catalog.list("wish").flatMap(({ key, spelling, archived, wishedAt: addedAt }): WishFigures[] => {
    const { mentions = 0, firstAt = Number.POSITIVE_INFINITY, firstInRepeat = false } = countOf.get(key) ?? {};
    const wishedAt = Math.min(firstAt, addedAt?.getTime() ?? firstAt);
    const shownFrom = addedAt ? Math.min(wishedAt, lastMoment) : wishedAt;
    if (archived || shownFrom >= end) return [];

    const skillKey = catalog.skillMeeting(key);
    const triedAt = ifReached(acquisitions.get(skillKey)?.triedAt);
    const acquiredAt = ifReached(acquisitions.get(skillKey)?.acquiredAt);
    return [
      {
        wish: spelling,
        key,
        label: catalog.label("wish", key),
        skillKey,
        ...(acquisitions.get(skillKey)?.isAbility && {
          skillKey: catalog.meaning("ability", skillKey),
          isAbility: true,
        }),
        group: catalog.group("skill", skillKey) ?? catalog.group("wish", key),
        order: order.get(skillKey) ?? order.size,
        // A repeat adds no mention, unless it is the first to name the wish.
        mentions: mentions + Number(firstInRepeat),
        state: acquiredAt ? "acquired" : triedAt ? "trying" : "wished",
        wishedAt: iso(wishedAt),
        triedAt,
        acquiredAt,
      },
    ];
  });
}

/** A ghost that is made a wish keeps its evidence, and stays met if it was. */
export function withGhostEvidence(wishes: WishFigures[], history: History, span: Span): WishFigures[] {
  const { catalog } = history;
  if (!wishes.some(({ key }) => catalog.standing("wish", key)?.wishedAt)) return wishes;
  const ghosts = new Map(ghostsOf(history, span, []).map((ghost) => [catalog.resolve("wish", ghost.key), ghost]));
  return wishes.map((wish) => {
    const ghost = ghosts.get(wish.key);
    if (!ghost) return wish;
    const { firstAt, workedAt } = ghost;
    const met = workedAt !== null &&
      wish.state === "wished" && { state: "acquired" as const, triedAt: workedAt, acquiredAt: workedAt };
    return { ...wish, ...met, ghost, wishedAt: min([firstAt, wish.wishedAt]) ?? firstAt };
  });
}
