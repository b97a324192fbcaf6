import { ALL_TIME, addDays, type Span } from "../../common/calendar";
import type { Lookback, Period } from "../../schema/figures/period";
import { isMostlyGuessed, sessionCount } from "../derived/tally";
import { chooseLens } from "../figures/choose-lens";
import { compareSkills } from "../figures/compare";
import { defaultPeriod } from "../figures/default-period";
import { type History, tallyOver } from "../figures/history";
import { measuredIn, type Seen, through } from "../figures/lenses";
import { mindOfPeriod, mindOver } from "../figures/mind";
import { lookbackSpan, periodBefore, periodNamed, periodOver, spanOf } from "../figures/periods";
import { runsOnSchedule, stoppedTypes } from "../figures/routine";
import type { Situation } from "./finding";

const SCHEDULE_DAYS = 28;

/** A week begins afresh each Monday, and so would every finding on it. */
export function watchedPeriod(history: History): Period {
  const shown = defaultPeriod(history);
  return shown.isWeek ? periodNamed("4w", history) : shown;
}

/** `stored` is the little that the tallies don't hold. */
export function situationOf(
  history: History,
  period: Period,
  lookback: Lookback,
  stored: Pick<Situation, "maxStreak" | "marks">,
): Situation {
  const before = periodBefore(period, history);
  const earlier = tallyOver(history, { from: ALL_TIME.from, to: spanOf(period).from });
  const recentSpan = lookbackSpan(Date.parse(period.to), "4", history);
  const priorSpan = { from: addDays(recentSpan.from, -28, history.zone), to: recentSpan.from };
  const lens = chooseLens("auto", history).lens === "abilities" ? "abilities" : "tools";
  const seenOver = (span: Span): Seen =>
    through(lens, { ...measuredIn(tallyOver(history, span), history), wishes: [], ghosts: [] }, history.catalog);
  const { skills } = compareSkills(seenOver(priorSpan), seenOver(recentSpan));
  const days = history.slices.filter(({ from }) => from < spanOf(period).to);
  return {
    ...stored,
    ...mindOfPeriod(history, period, lookback),
    period,
    periodBefore: before,
    before: before && mindOver(history, spanOf(before)),
    days,
    history,
    catalog: history.catalog,
    stopped: stoppedTypes(days),
    // An operator who sets targets cares about the mix, however it comes about.
    isScheduled: history.targets.length === 0 && runsOnSchedule(days.slice(-SCHEDULE_DAYS)),
    hasGuessedTypes: isMostlyGuessed(tallyOver(history, spanOf(period))),
    zone: history.zone,
    sessionsEarlier: sessionCount(earlier),
    typesSeenEarlier: new Set(earlier.sessions.flatMap(({ type }) => type ?? [])),
    recent: { period: periodOver(recentSpan, history), of: lens === "abilities" ? "ability" : "skill", skills },
  };
}
