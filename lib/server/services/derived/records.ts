import { extent } from "d3-array";
import { LIMITS } from "../../../schema/limits";
import type { StoredKind } from "../../../schema/records/outcomes";
import type { AgentRow } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import type { ExclusionPolicy } from "../../db/curation/exclusion-sql";
import { applyExclusions, findMisjudged, loadExclusionPolicy } from "../../db/curation/exclusions";
import { addToKeptCalls, forgetCalls } from "../../db/derived/session-calls";
import { markStale } from "../../db/derived/tallies";
import { refreshDormantTypes } from "../../db/names/unused";
import { hasId } from "../../db/records/pages";
import { idsOf, type RecordVersion, sessionsOf, timesOf } from "../../db/records/versions";
import { findReportingCost, markUsageStale } from "../../db/usage/spent";
import { markChanged } from "./abilities";
import { rejudgeRepeats } from "./repeats";
import { sweep } from "./sweep";
import { reclassify } from "./types";

/** A new record is only in `after`, a deleted one only in `before`, and a changed one in both. */
export type RecordChange = {
  kind: StoredKind;
  before: RecordVersion[];
  after: RecordVersion[];
  /** Given when the new records were inserted with their verdicts: the ids of those that are excluded. */
  excludedOnArrival?: string[];
};

function onlyIn(versions: RecordVersion[], others: RecordVersion[]): RecordVersion[] {
  const otherIds = new Set(idsOf(others));
  return versions.filter(({ id }) => !otherIds.has(id));
}

function alsoIn(versions: RecordVersion[], others: RecordVersion[]): RecordVersion[] {
  return onlyIn(versions, onlyIn(versions, others));
}

/** Returns the records whose verdict changed. */
async function rejudgeExclusions(tx: Db, agent: AgentRow, change: RecordChange): Promise<RecordVersion[]> {
  const { kind, before, after, excludedOnArrival } = change;
  const unjudged = excludedOnArrival ? alsoIn(after, before) : after;
  if (kind === "usage" || unjudged.length === 0) return [];
  return applyExclusions(tx, await loadExclusionPolicy(tx, agent), kind, hasId(idsOf(unjudged)));
}

/** Attempts and reflections are set aside with their session, and come back with it. */
async function refreshContents(tx: Db, agent: AgentRow, policy: ExclusionPolicy, sessionIds: string[]): Promise<void> {
  for (const kind of ["attempts", "reflections"] as const) {
    const ids = await findMisjudged(tx, policy, kind, { sessionIds, limit: LIMITS.batchRecords });
    if (ids.length === LIMITS.batchRecords) await sweep(tx, agent, [kind]);
    else if (ids.length > 0) {
      const changed = await applyExclusions(tx, policy, kind, hasId(ids));
      await refreshRecords(tx, agent, { kind, before: changed, after: changed });
    }
  }
}

async function afterSessions(tx: Db, agent: AgentRow, change: RecordChange, rejudged: RecordVersion[]): Promise<void> {
  const { before, after, excludedOnArrival = idsOf(onlyIn(after, before)) } = change;
  const deleted = idsOf(onlyIn(before, after));
  await markUsageStale(tx, agent.id, [...deleted, ...idsOf(after)]);
  const turned = [...idsOf(rejudged), ...deleted, ...excludedOnArrival];
  if (turned.length > 0) await refreshContents(tx, agent, await loadExclusionPolicy(tx, agent), turned);
  await reclassify(tx, agent, idsOf(after));
  await refreshDormantTypes(tx, agent.id);
}

async function afterAttempts(tx: Db, agent: AgentRow, { before, after }: RecordChange): Promise<void> {
  const sessionIds = sessionsOf([...before, ...after]);
  if (sessionIds.length === 0) return;
  await forgetCalls(tx, agent.id, sessionsOf([...before, ...alsoIn(after, before)]));
  await addToKeptCalls(tx, agent.id, sessionIds, idsOf(after));
  if (agent.typeRulesChosen) await reclassify(tx, agent, sessionIds);
}

async function afterUsage(tx: Db, agent: AgentRow, versions: RecordVersion[]): Promise<void> {
  const reporting = await findReportingCost(tx, agent.id, sessionsOf(versions));
  await markStale(
    tx,
    agent.id,
    reporting.map(({ at }) => at),
  );
  await markUsageStale(tx, agent.id, idsOf(reporting));
}

export async function refreshRecords(tx: Db, agent: AgentRow, change: RecordChange): Promise<void> {
  // A record that moved leaves a day and a session behind, and those change too.
  const versions = [...change.before, ...change.after];
  const [first, last] = extent(timesOf(versions));
  if (!first) return;
  await markChanged(tx, agent.id, versions);
  const rejudged = await rejudgeExclusions(tx, agent, change);
  if (change.kind === "sessions") await afterSessions(tx, agent, change, rejudged);
  if (change.kind === "attempts") await afterAttempts(tx, agent, change);
  if (change.kind === "usage") await afterUsage(tx, agent, versions);
  if (change.kind === "reflections") await rejudgeRepeats(tx, agent, { from: +first, to: +last + 1 });
  if (change.kind === "reflections" && agent.typeRulesChosen) await reclassify(tx, agent, sessionsOf(versions));
}
