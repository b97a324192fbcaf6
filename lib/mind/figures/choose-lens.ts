import { sum } from "d3-array";
import { ALL_TIME } from "../../common/calendar";
import { LENSES, type Lens, type LensChoice } from "../../schema/figures/lens";
import { attemptCount, isMostlyGuessed, sessionCount, type Tally } from "../derived/tally";
import { type History, tallyOver } from "./history";
import { countsThrough } from "./lenses";
import { judgedCount } from "./strength";

/** Outcomes say more than attempts once there are this many of them to each judged attempt. */
const SESSIONS_TO_AN_ATTEMPT = 10;
const CALLS_TO_A_SESSION = 2;

function bestLens(everything: Tally): Lens {
  const judged = (lens: Lens): number => sum(countsThrough(lens, everything), judgedCount);
  const isMostlySessions = judged("activities") > judged("tools") * SESSIONS_TO_AN_ATTEMPT;
  // One transcript that lies in a home says little of all the sessions that its notes tell of.
  const isOutweighed =
    isMostlyGuessed(everything) && attemptCount(everything) < CALLS_TO_A_SESSION * sessionCount(everything);
  const hasFewCalls = everything.skills.length === 0 || isOutweighed;
  const hasOnlyActivities = hasFewCalls && everything.sessions.some(({ type }) => type !== null);
  if ((isMostlySessions || hasOnlyActivities) && everything.ratings.length === 0) return "activities";
  // A name that no rule knows is its own ability. An agent with mostly such names has named its own skills.
  const tools = new Set(everything.skills.map(({ skill }) => skill));
  const derived = countsThrough("abilities", everything).filter(({ key }) => !tools.has(key));
  return sum(derived, judgedCount) > judged("abilities") / 2 ? "abilities" : "tools";
}

/** It goes by the whole history, so that the lens holds still from one period to the next. */
export function chooseLens(choice: LensChoice | undefined, history: History): { lens: Lens; lenses: Lens[] } {
  const everything = tallyOver(history, ALL_TIME);
  const lens = choice && choice !== "auto" ? choice : bestLens(everything);
  const showsSomething = (other: Lens): boolean =>
    other === lens ||
    countsThrough(other, everything).some(judgedCount) ||
    (other === "tools" && everything.skills.length + everything.ratings.length > 0);
  return { lens, lenses: LENSES.filter(showsSomething) };
}
