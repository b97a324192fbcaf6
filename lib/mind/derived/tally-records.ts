import { nameKey } from "../../schema/names/keys";
import type { SelfRating } from "../../schema/records/inputs";
import type { SessionOutcome, Source } from "../../schema/records/outcomes";
import type { AbilityCount, FailureCount } from "../abilities/counts";
import type { MissCount, ProgramCount } from "../ghosts/counts";
import { type LoopCall, notableLoops } from "../loops/loops";
import type { Catalog } from "../names/catalog";
import { promiseCountsOf } from "../promises/counts";
import { type UsageCount, usageCount } from "../usage/counts";
import { singleRun } from "./runs";
import { type SkillCount, sumTallies, type Tally, type TallyPart } from "./tally";

export type SessionFacts = {
  at: number;
  type: string | null;
  isGuess?: boolean;
  trigger: string | null;
  triggerSource: Source | null;
  project: string | null;
  outcome: SessionOutcome | null;
  model?: string | null;
  job?: string | null;
  tasksAttempted?: number | null;
  steered?: boolean;
  isIdle?: boolean;
  excluded: boolean;
};

export type SkillFacts = SkillCount & { excluded: boolean };

export type AbilityFacts = AbilityCount & { excluded: boolean };
export type FailureFacts = FailureCount & { excluded: boolean };
export type MissFacts = MissCount & { excluded: boolean };
export type ProgramFacts = ProgramCount & { excluded: boolean };

export type ReflectionFacts = {
  at: number;
  text: string;
  wishes: string[];
  skills: SelfRating[] | null;
  isRepeat: boolean;
  excluded: boolean;
};

/** What a stretch of time holds, each list in time order. */
export type Facts = {
  sessions: SessionFacts[];
  skills: SkillFacts[];
  abilities: AbilityFacts[];
  failures: FailureFacts[];
  misses: MissFacts[];
  programs: ProgramFacts[];
  repeatedCalls: LoopCall[];
  reflections: ReflectionFacts[];
  usage: UsageCount[];
};

function sessionPart(session: SessionFacts, catalog: Catalog): TallyPart {
  const type = session.type === null ? null : catalog.resolve("type", session.type);
  const trigger = session.trigger === null ? null : catalog.resolve("trigger", session.trigger);
  const { at, project, outcome, model, tasksAttempted, triggerSource, steered = false } = session;
  const [completed, withOutcome] = [Number(outcome === "completed"), Number(outcome !== null)];
  return {
    sessions: [{ type, trigger, steered, count: 1, completed, withOutcome, ...(session.isGuess && { isGuess: true }) }],
    projects: project === null ? [] : [{ project, count: 1 }],
    models: model ? [{ model, count: 1 }] : [],
    typeRuns: type === null ? null : singleRun(type, at),
    projectRuns: project === null ? null : singleRun(project, at),
    counters: {
      partialSessions: Number(outcome === "partial"),
      failedSessions: Number(outcome === "failed"),
      tasklessSessions: Number(outcome === null && tasksAttempted === 0),
      jobSessions: Number(!!session.job && nameKey(session.job) === session.type),
      ...(triggerSource && { [`${triggerSource}Triggers`]: 1 }),
    },
  };
}

function skillPart({ skill, ok, failed, declined, unknown, votes }: SkillFacts, catalog: Catalog): TallyPart {
  return { skills: [{ skill: catalog.resolve("skill", skill), ok, failed, declined, unknown, votes }] };
}

function abilityPart(
  { ability, ok, recovered, abandoned, calls, votes, endsAbandoned }: AbilityFacts,
  catalog: Catalog,
): TallyPart {
  return {
    abilities: [
      { ability: catalog.resolve("ability", ability), ok, recovered, abandoned, calls, votes, endsAbandoned },
    ],
  };
}

function failurePart({ ability, cause, count, firstAt, lastAt }: FailureFacts, catalog: Catalog): TallyPart {
  return { failures: [{ ability: catalog.resolve("ability", ability), cause, count, firstAt, lastAt }] };
}

function missPart({ kind, name, count, installed, firstAt, lastAt }: MissFacts): TallyPart {
  return { misses: [{ kind, name, count, installed, firstAt, lastAt }] };
}

function programPart({ program, ok, failed }: ProgramFacts): TallyPart {
  return { programs: [{ program: nameKey(program), ok, failed }] };
}

function reflectionPart({ at, text, wishes, skills, isRepeat }: ReflectionFacts, catalog: Catalog): TallyPart {
  const distinctWishes = new Set(wishes.map((wish) => catalog.resolve("wish", wish)));
  return {
    wishes: [...distinctWishes].map((wish) => ({
      wish,
      mentions: Number(!isRepeat),
      firstAt: at,
      firstInRepeat: isRepeat,
    })),
    promises: promiseCountsOf(text, at),
    ratings: (skills ?? []).map(({ skill, strength }) => ({ skill: catalog.resolve("skill", skill), strength })),
    counters: { reflections: 1, repeats: Number(isRepeat) },
  };
}

/** Counts a stretch of time. `raw` lets the excluded records in. */
export function tallyRecords(facts: Facts, catalog: Catalog, { raw }: { raw: boolean }): Tally {
  const counts = (record: { excluded: boolean }): boolean => raw || !record.excluded;
  return sumTallies([
    { usage: facts.usage.map((row) => usageCount(row, catalog, { raw })) },
    ...facts.sessions.map((row) =>
      counts(row)
        ? sessionPart(row, catalog)
        : { counters: { excludedSessions: 1, idleWakes: Number(row.isIdle ?? false) } },
    ),
    ...facts.skills.map((row) =>
      counts(row)
        ? skillPart(row, catalog)
        : { counters: { excludedAttempts: row.ok + row.failed + row.declined + row.unknown } },
    ),
    ...facts.abilities.filter(counts).map((row) => abilityPart(row, catalog)),
    ...facts.failures.filter(counts).map((row) => failurePart(row, catalog)),
    ...facts.misses.filter(counts).map(missPart),
    ...facts.programs.filter(counts).map(programPart),
    { loops: notableLoops(facts.repeatedCalls) },
    ...facts.reflections.map((row) =>
      counts(row) ? reflectionPart(row, catalog) : { counters: { excludedReflections: 1 } },
    ),
  ]);
}
