import { sum } from "d3-array";
import type { Votes } from "../../schema/figures/votes";
import { ABILITY_ADDITION, type AbilityCount, FAILURE_ADDITION, type FailureCount } from "../abilities/counts";
import { addVotes } from "../chance/votes";
import { MODEL_ADDITION, type ModelCount } from "../changes/counts";
import { MISS_ADDITION, type MissCount, PROGRAM_ADDITION, type ProgramCount } from "../ghosts/counts";
import { LOOP_ADDITION, type Loop } from "../loops/loops";
import { PROMISE_ADDITION, type PromiseCount } from "../promises/counts";
import { USAGE_ADDITION, type UsageCount } from "../usage/counts";
import { joinRuns, type Runs } from "./runs";

/** Raise it when the shape of a tally or the meaning of a count changes. Every stored day is then counted again. */
export const TALLY_VERSION = 11;

export type SessionCount = {
  type: string | null;
  /** Whether that type is only guessed, by an importer or a preset. */
  isGuess?: boolean;
  trigger: string | null;
  /** Whether these sessions followed a refusal. */
  steered: boolean;
  count: number;
  completed: number;
  withOutcome: number;
};
export type ProjectCount = { project: string; count: number };
export type SkillCount = { skill: string; ok: number; failed: number; declined: number; unknown: number; votes: Votes };
export type WishCount = { wish: string; mentions: number; firstAt: number; firstInRepeat: boolean };
export type Rating = { skill: string; strength: number };

type Rows = {
  sessions: SessionCount;
  projects: ProjectCount;
  skills: SkillCount;
  abilities: AbilityCount;
  failures: FailureCount;
  misses: MissCount;
  programs: ProgramCount;
  loops: Loop;
  promises: PromiseCount;
  wishes: WishCount;
  ratings: Rating;
  usage: UsageCount;
  models: ModelCount;
};

export type ListName = keyof Rows;

/** Each list is in order of first appearance. */
type Lists = { [Name in ListName]: Rows[Name][] };

/** `add` folds a later row into the total of the earlier ones with its key. */
type Addition<Row> = { keyOf: (row: Row) => string; add: (total: Row, later: Row) => void };

const LISTS: { [Name in ListName]: Addition<Rows[Name]> } = {
  sessions: {
    keyOf: ({ type, isGuess, trigger, steered }) => `${type ?? ""}\0${!!isGuess}\0${trigger ?? ""}\0${steered}`,
    add: (total, later) => {
      total.count += later.count;
      total.completed += later.completed;
      total.withOutcome += later.withOutcome;
    },
  },
  projects: {
    keyOf: ({ project }) => project,
    add: (total, later) => {
      total.count += later.count;
    },
  },
  skills: {
    keyOf: ({ skill }) => skill,
    add: (total, later) => {
      total.ok += later.ok;
      total.failed += later.failed;
      total.declined += later.declined;
      total.unknown += later.unknown;
      total.votes = addVotes(total.votes, later.votes);
    },
  },
  abilities: ABILITY_ADDITION,
  failures: FAILURE_ADDITION,
  misses: MISS_ADDITION,
  programs: PROGRAM_ADDITION,
  loops: LOOP_ADDITION,
  promises: PROMISE_ADDITION,
  wishes: {
    keyOf: ({ wish }) => wish,
    add: (total, later) => {
      total.mentions += later.mentions;
    },
  },
  ratings: {
    keyOf: ({ skill }) => skill,
    add: (total, later) => {
      total.strength = later.strength;
    },
  },
  usage: USAGE_ADDITION,
  models: MODEL_ADDITION,
};

export const LIST_NAMES = Object.keys(LISTS) as ListName[];

const NO_COUNTERS = {
  declaredTriggers: 0,
  inferredTriggers: 0,
  manualTriggers: 0,
  partialSessions: 0,
  failedSessions: 0,
  /** Those without an outcome because they attempted no task. */
  tasklessSessions: 0,
  /** Those whose activity is their job. */
  jobSessions: 0,
  /** Those that are set aside for being idle. */
  idleWakes: 0,
  reflections: 0,
  repeats: 0,
  excludedSessions: 0,
  excludedAttempts: 0,
  excludedReflections: 0,
};

export type Counters = typeof NO_COUNTERS;

const COUNTER_NAMES = Object.keys(NO_COUNTERS) as (keyof Counters)[];

/** The counts of a stretch of time, from which every figure follows. Tallies of adjoining stretches add up exactly. */
export type Tally = Lists & { typeRuns: Runs | null; projectRuns: Runs | null; counters: Counters };

/** Part of a tally, such as a single record adds. */
export type TallyPart = Partial<Omit<Tally, "counters">> & { counters?: Partial<Counters> };

function sumList<Name extends ListName>(parts: Partial<Lists>[], name: Name): Rows[Name][] {
  const { keyOf, add } = LISTS[name];
  const totals = new Map<string, Rows[Name]>();
  for (const part of parts) {
    for (const row of (part[name] ?? []) as Rows[Name][]) {
      const key = keyOf(row);
      const total = totals.get(key);
      if (total) add(total, row);
      else totals.set(key, { ...row });
    }
  }
  return [...totals.values()];
}

function sumCounters(parts: TallyPart[]): Counters {
  const counters = { ...NO_COUNTERS };
  for (const part of parts) for (const name of COUNTER_NAMES) counters[name] += part.counters?.[name] ?? 0;
  return counters;
}

/** Adds up parts that are given in time order. */
export function sumTallies(parts: TallyPart[]): Tally {
  return {
    ...(Object.fromEntries(LIST_NAMES.map((name) => [name, sumList(parts, name)])) as Lists),
    typeRuns: parts.map((part) => part.typeRuns ?? null).reduce(joinRuns, null),
    projectRuns: parts.map((part) => part.projectRuns ?? null).reduce(joinRuns, null),
    counters: sumCounters(parts),
  };
}

export function isMostlyGuessed({ sessions }: Tally): boolean {
  const typed = sessions.filter(({ type }) => type !== null);
  return 2 * sum(typed, ({ count, isGuess }) => (isGuess ? count : 0)) > sum(typed, ({ count }) => count);
}

export function sessionCount({ sessions }: Tally): number {
  return sum(sessions, ({ count }) => count);
}

export function attemptCount({ skills }: Tally): number {
  return sum(skills, ({ ok, failed, declined, unknown }) => ok + failed + declined + unknown);
}

export function recordCount(tally: Tally): number {
  return sessionCount(tally) + attemptCount(tally) + tally.counters.reflections;
}

/** Whether anything counts in it, usage included. */
export function countsAnything(tally: Tally): boolean {
  return recordCount(tally) > 0 || tally.usage.length > 0;
}

export function excludedCount({ counters }: Tally): number {
  return counters.excludedSessions + counters.excludedAttempts + counters.excludedReflections;
}
