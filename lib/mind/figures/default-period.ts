import { ALL_TIME, type Span, weekAt } from "../../common/calendar";
import type { Lookback, Period } from "../../schema/figures/period";
import { attemptCount, isMostlyGuessed, sessionCount, type Tally } from "../derived/tally";
import { type History, tallyOver } from "./history";
import { lookbackSpan, periodNamed, spanOf } from "./periods";

const ENOUGH_SESSIONS = 15;
const ENOUGH_ATTEMPTS = 50;
const ENOUGH_KINDS = 6;

/** Without calls or jobs, these are all that a portrait has to show, and an agent turns to each for only a while. */
function guessedKinds(tally: Tally): number {
  return new Set(tally.sessions.flatMap(({ type, isGuess }) => (isGuess ? [type] : []))).size;
}

/** The shortest period, ending with the latest record, that holds enough of whatever the agent has to show. */
export function defaultPeriod(history: History): Period {
  const everything = tallyOver(history, ALL_TIME);
  const kinds =
    isMostlyGuessed(everything) && attemptCount(everything) === 0
      ? Math.min(ENOUGH_KINDS, guessedKinds(everything))
      : 0;
  const isEnough = (tally: Tally): boolean =>
    guessedKinds(tally) >= kinds &&
    sessionCount(tally) >= Math.min(ENOUGH_SESSIONS, sessionCount(everything)) &&
    attemptCount(tally) >= Math.min(ENOUGH_ATTEMPTS, attemptCount(everything));
  if (sessionCount(everything) + attemptCount(everything) === 0) return periodNamed("all", history);
  const candidates = [weekAt(history.latest, history.zone).week, "4w", "12w"].map((name) => periodNamed(name, history));
  return candidates.find((period) => isEnough(tallyOver(history, spanOf(period)))) ?? periodNamed("all", history);
}

/** Four weeks, unless those before `end` hold so few of the attempts so far that the portrait would be all but blank. */
export function defaultLookback(history: History, end = weekAt(history.latest, history.zone).to): Lookback {
  const attemptsIn = (span: Span): number => attemptCount(tallyOver(history, span));
  const lately = attemptsIn(lookbackSpan(end, "4", history));
  return lately >= ENOUGH_ATTEMPTS || lately >= attemptsIn({ from: ALL_TIME.from, to: end }) / 10 ? "4" : "all";
}
