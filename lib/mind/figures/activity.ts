import { group, rollup, sum } from "d3-array";
import { iso } from "../../common/calendar";
import type { Mind, TriggerFigures, TypeShare } from "../../schema/figures/mind";
import { effectiveKinds, evenness } from "../../stats/entropy";
import { ratio } from "../../stats/ratio";
import { wilson } from "../../stats/wilson";
import { type SessionCount, sessionCount, type Tally } from "../derived/tally";
import type { Catalog } from "../names/catalog";
import type { Weights } from "./targets";

export type Activity = Omit<
  Mind,
  | "attempts"
  | "reflections"
  | "outcomes"
  | "usage"
  | "activities"
  | "skills"
  | "abilities"
  | "wishes"
  | "ghosts"
  | "spRatio"
  | "depth"
>;

function sessionsIn(rows: SessionCount[]): number {
  return sum(rows, ({ count }) => count);
}

function countByType(rows: SessionCount[]): Map<string | null, number> {
  return rollup(rows, sessionsIn, ({ type }) => type);
}

function distributionOf(tally: Tally, catalog: Catalog, weights: Weights): Pick<Mind, "distribution" | "targetTotal"> {
  const counts = countByType(tally.sessions);
  const types = catalog.list("type").filter(({ key, archived }) => !archived || counts.has(key));
  const typed = sum(types, ({ key }) => counts.get(key));
  const totalWeight = sum(types, ({ key }) => weights.get(key));
  const distribution = types.map(({ key, spelling, emoji }): TypeShare => {
    const count = counts.get(key) ?? 0;
    const weight = weights.get(key);
    const interval = wilson(count, typed);
    return {
      type: spelling,
      key,
      label: catalog.label("type", key),
      emoji,
      count,
      share: ratio(count, typed),
      low: interval?.low ?? null,
      high: interval?.high ?? null,
      target: weight === undefined ? null : ratio(weight, totalWeight),
    };
  });
  return { distribution, targetTotal: totalWeight || null };
}

/** The total variation distance: half the summed gaps, since each session that moves closes two of them. */
function distanceFromTargets(distribution: TypeShare[]): number | null {
  if (!distribution.some(({ share, target }) => share !== null && target !== null)) return null;
  return sum(distribution, ({ share, target }) => Math.abs((share ?? 0) - (target ?? 0))) / 2;
}

function steeredAmong(rows: SessionCount[]): SessionCount[] {
  return rows.filter(({ steered }) => steered);
}

/** The types that evenness is over: those that it had for sure, and those that the operator has made its own. */
type Mix = { distribution: TypeShare[]; isOwn: boolean[] };

/** A guess counts only for a type with a target. Where most are guesses, the rest would pass for the whole. */
function sureCounts(rows: SessionCount[], { distribution, isOwn }: Mix): number[] {
  const targeted = new Set(distribution.flatMap(({ key, target }) => (target === null ? [] : key)));
  const typed = rows.filter(({ type }) => type !== null);
  const sure = typed.filter(({ type, isGuess }) => !isGuess || targeted.has(String(type)));
  const counts = countByType(sessionsIn(sure) * 2 < sessionsIn(typed) ? [] : sure);
  return distribution.flatMap(({ key }, index) => (isOwn[index] ? (counts.get(key) ?? 0) : []));
}

function figuresOf(rows: SessionCount[], mix: Mix): Omit<TriggerFigures, "key" | "label"> {
  const counts = countByType(rows);
  const types = mix.distribution.map((type) => counts.get(type.key) ?? 0);
  const completed = sum(rows, (row) => row.completed);
  const withOutcome = sum(rows, (row) => row.withOutcome);
  return {
    count: sessionsIn(rows),
    types,
    evenness: evenness(sureCounts(rows, mix)),
    completion: ratio(completed, withOutcome),
    withOutcome,
    steered: sessionsIn(steeredAmong(rows)),
  };
}

function splitByTrigger(tally: Tally, mix: Mix, catalog: Catalog): TriggerFigures[] {
  const split = [...group(tally.sessions, ({ trigger }) => trigger)].map(([key, rows]) => ({
    key,
    label: key === null ? "Unknown" : catalog.label("trigger", key),
    ...figuresOf(rows, mix),
  }));
  return split.sort((a, b) => Number(a.key === null) - Number(b.key === null) || b.count - a.count);
}

function steeredOf(tally: Tally, mix: Mix): TriggerFigures | null {
  const rows = steeredAmong(tally.sessions);
  return rows.length === 0 ? null : { key: "steered", label: "Steered", ...figuresOf(rows, mix) };
}

function longestStreakOf({ typeRuns }: Tally, catalog: Catalog): Mind["longestStreak"] {
  if (typeRuns === null) return null;
  const { key, length, from, to } = typeRuns.longest;
  return { type: catalog.spelling("type", key), ...catalog.ref("type", key), length, from: iso(from), to: iso(to) };
}

export function activityOf(tally: Tally, catalog: Catalog, weights: Weights, everUsed?: Set<string | null>): Activity {
  const { distribution, targetTotal } = distributionOf(tally, catalog, weights);
  const counts = distribution.map(({ count }) => count);
  const isOwn = distribution.map(({ key, target }) => {
    const { chosen, label } = catalog.find("type", key) ?? {};
    return !everUsed || everUsed.has(key) || target !== null || Boolean(chosen || label);
  });
  const mix = { distribution, isOwn };
  const sure = sureCounts(tally.sessions, mix);
  const total = sessionCount(tally);
  const { declaredTriggers: declared, inferredTriggers: inferred, manualTriggers: manual } = tally.counters;
  const tagged = declared + inferred + manual;
  return {
    sessions: { total, untyped: total - sum(counts), excluded: tally.counters.excludedSessions },
    distribution,
    guessed: sessionsIn(tally.sessions.filter(({ isGuess }) => isGuess)),
    targetTotal,
    targetDistance: distanceFromTargets(distribution),
    evenness: evenness(sure),
    effectiveTypes: effectiveKinds(sure),
    triggerCoverage: { tagged, total, share: ratio(tagged, total), declared, inferred, manual },
    triggers: splitByTrigger(tally, mix, catalog),
    steered: steeredOf(tally, mix),
    longestStreak: longestStreakOf(tally, catalog),
  };
}
