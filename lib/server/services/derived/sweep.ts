// Works out what is derived on every record of an agent, a stretch at a time.

import { ALL_TIME } from "../../../common/calendar";
import { RECORD_KINDS, type RecordKind } from "../../../schema/records/outcomes";
import type { AgentRow } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import { applyExclusions, loadExclusionPolicy } from "../../db/curation/exclusions";
import { findTypeRules } from "../../db/curation/type-rules";
import { forgetCalls } from "../../db/derived/session-calls";
import type { Checkpoint } from "../../db/jobs/jobs";
import { refreshDormantTypes } from "../../db/names/unused";
import { type Cursor, cursorBefore, findProgress, findStretch } from "../../db/records/pages";
import { sessionsOf } from "../../db/records/versions";
import { markUsageStale } from "../../db/usage/spent";
import { type JobKind, startJob } from "../jobs/run";
import { applyMarks } from "../review/marks";
import { markChanged } from "./abilities";
import { judgePage } from "./repeats";
import { applyTypeRules, SESSIONS_PER_STRETCH } from "./types";

const RECORDS_PER_STRETCH = 1000;

/** A kind of record stands for its exclusion verdicts. */
type Stage = RecordKind | "types" | "repeats";
type Sweep = { stages: Stage[]; index: number; after: Cursor | null };

/** `callsFor` is a stage that this stretch's changes call for. */
type Swept = { next: Cursor | null; progress: number; callsFor?: Stage };

/** Sessions go first, since their attempts and reflections follow them. */
export const EXCLUSION_STAGES: Stage[] = [...RECORD_KINDS];

async function sweepVerdicts(tx: Db, agent: AgentRow, kind: RecordKind, after: Cursor | null): Promise<Swept> {
  const { where, next } = await findStretch(tx, agent.id, kind, { after, size: RECORDS_PER_STRETCH });
  const swept = { next, progress: await findProgress(tx, agent.id, kind, next) };
  const changed = await applyExclusions(tx, await loadExclusionPolicy(tx, agent), kind, where);
  await markChanged(tx, agent.id, changed);
  if (kind === "sessions") await markUsageStale(tx, agent.id, sessionsOf(changed));
  if (changed.length === 0 || kind === "sessions") return swept;
  if (kind === "reflections") return { ...swept, callsFor: "repeats" };
  await forgetCalls(tx, agent.id, sessionsOf(changed));
  return { ...swept, callsFor: agent.typeRulesChosen ? "types" : undefined };
}

async function sweepTypes(tx: Db, agent: AgentRow, after: Cursor | null): Promise<Swept> {
  const { where, next } = await findStretch(tx, agent.id, "sessions", { after, size: SESSIONS_PER_STRETCH });
  await applyTypeRules(tx, agent.id, await findTypeRules(tx, agent.id), where);
  await applyMarks(tx, agent.id, where);
  return { next, progress: await findProgress(tx, agent.id, "sessions", next) };
}

async function sweepRepeats(tx: Db, agent: AgentRow, after: Cursor | null): Promise<Swept> {
  const left = await judgePage(tx, agent, {
    after: after ?? cursorBefore(ALL_TIME.from),
    until: ALL_TIME.to,
    unchanged: 0,
  });
  return { next: left?.state.after ?? null, progress: left?.progress ?? 1 };
}

function sweepStretch(tx: Db, agent: AgentRow, stage: Stage, after: Cursor | null): Promise<Swept> {
  if (stage === "types") return sweepTypes(tx, agent, after);
  return stage === "repeats" ? sweepRepeats(tx, agent, after) : sweepVerdicts(tx, agent, stage, after);
}

async function step(tx: Db, agent: AgentRow, { stages, index, after }: Sweep): Promise<Checkpoint<Sweep> | null> {
  const stage = stages[index];
  if (!stage) {
    await refreshDormantTypes(tx, agent.id);
    return null;
  }
  const { next, progress, callsFor } = await sweepStretch(tx, agent, stage, after);
  const all = callsFor && !stages.includes(callsFor) ? [...stages, callsFor] : stages;
  return {
    state: { stages: all, index: next ? index : index + 1, after: next },
    progress: (index + progress) / all.length,
  };
}

export const sweepJob: JobKind<Sweep> = { name: "sweep", label: "Applying the rules to history", step };

export function sweep(tx: Db, agent: AgentRow, stages: Stage[]): Promise<void> {
  return startJob(tx, agent, sweepJob, { stages, index: 0, after: null });
}
