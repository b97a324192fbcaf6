import { greatest, least } from "d3-array";
import { counted, whole } from "../common/words";
import { FEW_ATTEMPTS, judgedCount } from "../mind/figures/strength";
import type { Lens } from "../schema/figures/lens";
import type { Spoke } from "../schema/figures/portrait";
import { LENS_WORDS } from "./lens-words";
import { withFairStrengths } from "./practice";
import { captionOf, kindOf } from "./spoke-text";

export const STRONGEST = "Strongest at";
export const WEAKEST = "Weakest at";

export type Highlight = { title: string; name: string; caption: string; isWish: boolean };

/** `judged` is how many spokes have evidence enough to be either. */
export type Extremes = { strongest?: Spoke; weakest?: Spoke; judged: number };

export function extremesOf(spokes: Spoke[]): Extremes {
  const judged = withFairStrengths(spokes).filter(
    (spoke) => spoke.strength !== null && judgedCount(spoke) >= FEW_ATTEMPTS,
  );
  const strongest = greatest(
    judged.filter(({ ok, failed }) => ok > failed),
    ({ strength }) => strength,
  );
  // By the rate that its label shows, so that the two agree. One failure may well be chance.
  const weakest = least(
    judged.filter((spoke) => spoke !== strongest && spoke.failed > 1),
    (spoke: Spoke) => spoke.ok / judgedCount(spoke),
  );
  return { strongest, weakest, judged: judged.length };
}

/** "35 of 53 calls worked the first time" */
export function recordOf(spoke: Spoke, lens: Lens): string {
  const { unit, worked } = LENS_WORDS[lens];
  return `${whole(spoke.ok)} of ${counted(judgedCount(spoke), ...unit)} ${worked}`;
}

/** Its best spoke, its worst and its strongest wish, each only if the evidence bears it out. */
export function highlightsOf(spokes: Spoke[]): Highlight[] {
  const { strongest, weakest } = extremesOf(spokes);
  const wanted = greatest(
    spokes.filter((spoke) => kindOf(spoke) === "ghost"),
    ({ wish }) => wish?.mentions,
  );
  const captionFor = (spoke: Spoke): string =>
    spoke === wanted ? captionOf(spoke) : `${whole(spoke.ok)} of ${whole(judgedCount(spoke))} worked`;
  return Object.entries({ [STRONGEST]: strongest, [WEAKEST]: weakest, "Reaching for": wanted }).flatMap(
    ([title, spoke]) =>
      spoke ? { title, name: spoke.label, caption: captionFor(spoke), isWish: spoke === wanted } : [],
  );
}
