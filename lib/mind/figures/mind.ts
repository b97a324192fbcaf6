import { ALL_TIME, type Span, type Week } from "../../common/calendar";
import type { Mind, Snapshot } from "../../schema/figures/mind";
import type { Lookback, Period } from "../../schema/figures/period";
import { attemptCount, sumTallies, type Tally, type WishCount } from "../derived/tally";
import { ghostsOf } from "../ghosts/infer";
import { spendingOf } from "../usage/counts";
import { activityOf } from "./activity";
import { depthOf } from "./depth";
import { type History, tallyOver, typesEverUsed } from "./history";
import { type Evidence, evidenceIn, measuredIn } from "./lenses";
import { evidencePeriod, spanOf } from "./periods";
import { resultsOf } from "./results";
import { weightsAt } from "./targets";
import { weeksOf } from "./weeks";
import { wishesOf, withGhostEvidence } from "./wishes";

type Tallies = { activity: Tally; evidence: Tally; wishes: WishCount[] };

function assemble({ activity, evidence, wishes }: Tallies, span: Span, history: History): Mind {
  const end = span.to;
  const declared = wishesOf(wishes, end, history);
  const weights = weightsAt(history.targets, Math.min(end - 1, history.now), history.catalog);
  const { reflections, repeats, excludedAttempts, excludedReflections } = activity.counters;
  return {
    ...activityOf(activity, history.catalog, weights, typesEverUsed(history)),
    ...depthOf(activity),
    attempts: { total: attemptCount(activity), excluded: excludedAttempts },
    reflections: { total: reflections, excluded: excludedReflections, repeats },
    ...resultsOf(activity),
    usage: spendingOf(activity.usage),
    ...measuredIn(evidence, history),
    wishes: withGhostEvidence(declared, history, span),
    ghosts: ghostsOf(history, span, declared),
  };
}

function wishCountsBefore(end: number, { slices }: History): WishCount[] {
  return sumTallies(slices.filter(({ from }) => from < end).map(({ tally }) => ({ wishes: tally.wishes }))).wishes;
}

/** The figures of a span. Skills are judged on `evidenceSpan`, if another is given. */
export function mindOver(history: History, span: Span = ALL_TIME, evidenceSpan: Span = span): Mind {
  const activity = tallyOver(history, span);
  const evidence = evidenceSpan.from === span.from ? activity : tallyOver(history, evidenceSpan);
  return assemble(
    { activity, evidence, wishes: wishCountsBefore(span.to, history) },
    { ...evidenceSpan, to: span.to },
    history,
  );
}

/** A period as the pages show it: a week's skills look back, so that a quiet week does not erase them. */
export function mindOfPeriod(history: History, period: Period, lookback: Lookback): { mind: Mind; evidence: Period } {
  const evidence = evidencePeriod(period, lookback, history);
  return { mind: mindOver(history, spanOf(period), spanOf(evidence)), evidence };
}

export type WeekTallies = Week & Tallies & { inProgress: boolean };

export function weeklyTallies(history: History, lookback: Lookback): WeekTallies[] {
  const evidenceByWeek: Evidence[] = [];
  let sinceStart = sumTallies([]);
  return weeksOf(history).map((week) => {
    const activity = tallyOver(history, week);
    evidenceByWeek.push(evidenceIn(activity));
    sinceStart = sumTallies([sinceStart, { ...evidenceIn(activity), wishes: activity.wishes }]);
    const evidence = lookback === "all" ? sinceStart : sumTallies(evidenceByWeek.slice(-Number(lookback)));
    const inProgress = week.from <= history.now && history.now < week.to;
    return { ...week, inProgress, activity, evidence, wishes: sinceStart.wishes };
  });
}

export function snapshotOf(tallies: WeekTallies, history: History): Snapshot {
  const { week, firstDay, inProgress, from, to } = tallies;
  return { week, firstDay, inProgress, ...assemble(tallies, { from, to }, history) };
}
