import { rollups, sum } from "d3-array";
import { causeOfAttempt } from "../../../mind/abilities/attempt-cause";
import type { Catalog } from "../../../mind/names/catalog";
import { sessionOutcome } from "../../../mind/records/session-outcome";
import type { HiddenOutcome, MissingKind } from "../../../schema/abilities/causes";
import type { NameKind } from "../../../schema/names/keys";
import type { Correction, Measures, SelfRating } from "../../../schema/records/inputs";
import { SOURCES, type Source } from "../../../schema/records/outcomes";
import type { AttemptRow, ReflectionRow, SessionRow } from "../../../schema/records/rows";
import type { SessionCalls } from "../../db/derived/session-calls";
import type { AttemptRecord, ReflectionRecord, SessionRecord } from "../../db/records/lists";

function tagOf(kind: NameKind, keys: Record<Source, string | null>, catalog: Catalog): SessionRow["type"] {
  for (const source of SOURCES) {
    const key = keys[source];
    if (key !== null) return { ...catalog.ref(kind, key), source };
  }
  return null;
}

export function toSessionRow(
  record: SessionRecord,
  calls: SessionCalls[],
  catalog: Catalog,
  violation: SessionRow["violation"] = null,
  usage: SessionRow["usage"] = null,
): SessionRow {
  const { id, wake, summary, excludedBy, manualExcluded, inferredType, manualType, manualTrigger, manualProject } =
    record;
  const { outcome, outcomeSource } = sessionOutcome(record);
  const uses = rollups(
    calls,
    (rows) => sum(rows, ({ count }) => count),
    ({ skill }) => catalog.resolve("skill", skill),
  );
  return {
    id,
    startedAt: record.startedAt.toISOString(),
    endedAt: record.endedAt?.toISOString() ?? null,
    type: tagOf("type", { manual: manualType, declared: record.declaredType, inferred: inferredType }, catalog),
    inferred:
      inferredType === null ? null : { ...catalog.ref("type", inferredType), reason: record.inferredReason ?? "" },
    trigger: tagOf(
      "trigger",
      {
        manual: manualTrigger,
        declared: record.declaredTrigger,
        inferred: record.inferredTrigger ?? record.markedTrigger,
      },
      catalog,
    ),
    project: manualProject ?? record.declaredProject,
    manual: { type: manualType, trigger: manualTrigger, project: manualProject },
    wake,
    summary,
    outcome,
    outcomeSource,
    outcomeReason:
      outcomeSource === "inferred" ? (record.inferredOutcome ? record.outcomeReason : record.markedReason) : null,
    result: record.result,
    job: record.job,
    schedule: record.schedule,
    delivered: record.delivered,
    signature: record.signature,
    corrections: record.corrections as Correction[] | null,
    usage,
    model: record.model,
    tasksAttempted: record.tasksAttempted,
    tasksSucceeded: record.tasksSucceeded,
    measures: record.measures as Measures | null,
    skills: uses.map(([key, count]) => ({ ...catalog.ref("skill", key), count })).sort((a, b) => b.count - a.count),
    violation,
    excludedBy,
    manualExcluded,
  };
}

export function toAttemptRow(record: AttemptRecord, catalog: Catalog): AttemptRow {
  const { id, at, skill, outcome, topic, sessionId, note, excludedBy, manualExcluded } = record;
  const ability = record.declaredAbility ?? record.inferredAbility;
  return {
    id,
    at: at.toISOString(),
    skill: catalog.ref("skill", skill),
    outcome,
    topic,
    sessionId,
    note,
    durationMs: record.durationMs,
    ability: ability === null ? null : catalog.ref("ability", ability),
    program: record.program,
    hiddenOutcome: record.hiddenOutcome as HiddenOutcome | null,
    cause: causeOfAttempt(record),
    missing: record.missingName === null ? null : { kind: record.missingKind as MissingKind, name: record.missingName },
    error: record.error,
    signature: record.signature,
    fingerprint: record.fingerprint,
    errorFingerprint: record.errorFingerprint,
    excludedBy,
    manualExcluded,
  };
}

export function toReflectionRow(record: ReflectionRecord, catalog: Catalog): ReflectionRow {
  const { id, at, text, sessionId, repeatOf, manualRepeat, repeats, excludedBy, manualExcluded } = record;
  const wishes = new Set([...(record.wishes ?? []), ...record.manualWishes].map((key) => catalog.resolve("wish", key)));
  const ratings = (record.skills ?? []) as SelfRating[];
  return {
    id,
    at: at.toISOString(),
    text,
    wishes: [...wishes].map((key) => catalog.ref("wish", key)),
    ratings: ratings.map(({ skill, strength }) => ({ ...catalog.ref("skill", skill), strength })),
    sessionId,
    repeatOf,
    manualRepeat,
    repeats,
    excludedBy,
    manualExcluded,
  };
}
