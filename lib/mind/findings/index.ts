import { dominantType, fragmentation, neverDone, newTypes, offTarget, shift, streak } from "./activity";
import { leadingCause } from "./cause";
import { sinceChange } from "./change";
import { costMoved, dearestActivity, idleCost, plainCost, unpricedModels } from "./cost";
import { droppedAbilities } from "./dropped";
import type { Finder, Found, Situation } from "./finding";
import { returningPromises } from "./promise";
import { finishesLittle, plainResults, resultsMoved } from "./results";
import { mistakenRating, weakening, wishMet } from "./self-image";
import { stoppedJobs } from "./stopped";
import { summary } from "./summary";
import { pastLoops } from "./trouble/loops";

const MOST_OF_A_KIND = 2;

/** `ranked` orders their findings by concern, and this list orders those of one concern. */
const FINDERS: Finder[] = [
  finishesLittle,
  sinceChange,
  costMoved,
  idleCost,
  resultsMoved,
  leadingCause,
  neverDone,
  offTarget,
  dominantType,
  shift,
  weakening,
  droppedAbilities,
  pastLoops,
  dearestActivity,
  stoppedJobs,
  newTypes,
  wishMet,
  returningPromises,
  streak,
  mistakenRating,
  fragmentation,
  unpricedModels,
];

const OF_THE_MIX = new Set([dearestActivity, dominantType, shift, stoppedJobs, newTypes, streak]);

/** What stands out in a period's figures. */
export function foundInPeriod(situation: Situation): Found[] {
  const isMixKnown = !situation.hasGuessedTypes || situation.history.targets.length > 0;
  return FINDERS.filter((find) => isMixKnown || !OF_THE_MIX.has(find)).flatMap((find) =>
    find(situation).slice(0, MOST_OF_A_KIND),
  );
}

/** The plainest true thing about a period, for when nothing stands out. */
export function summaryOf(situation: Situation): Found[] {
  return [plainResults, plainCost, summary].flatMap((find) => find(situation)).slice(0, 1);
}
