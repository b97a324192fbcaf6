import { min } from "d3-array";
import { nameKey } from "../../../schema/names";
import type { RecordKind } from "../../../schema/outcomes";
import type { AgentRow } from "../../db/agents";
import type { Db } from "../../db/client";
import { loadExclusionPolicy } from "../../db/exclusions";
import { addNames } from "../../db/names";
import { findStoredRecords, upsertRecords } from "../../db/records";
import { markStrayTypes } from "../../db/steering";
import { markStale } from "../../db/tallies";
import { afterChange } from "../consequences";
import { underClaimedIds } from "./aliases";
import { type Batch, type Merge, mergeBatch } from "./batch";
import { FORMS } from "./forms";

/** Writes a batch. Call it inside `changeAgent`. */
export async function storeBatch<Kind extends RecordKind>(
  tx: Db,
  agent: AgentRow,
  sent: Batch<Kind>,
): Promise<Merge<Kind>> {
  const batch = await underClaimedIds(tx, agent.id, sent);
  const { kind, entries } = batch;
  const stored = await findStoredRecords(
    tx,
    agent.id,
    kind,
    entries.map(({ id }) => id),
  );
  const merge = mergeBatch(batch, stored);
  const rows = [...merge.changed.values()];
  if (rows.length === 0) return merge;

  const policy = await loadExclusionPolicy(tx, agent);
  const names = merge.accepted.flatMap((entry) => entry.names);
  if (agent.gateMode === "enforce") {
    // Otherwise an agent could record a session of a made-up type, and claim that type from then on.
    await markStrayTypes(
      tx,
      agent.id,
      names.flatMap(([of, name]) => (of === "type" ? nameKey(name) : [])),
    );
  }
  await addNames(tx, agent.id, names);
  await upsertRecords(tx, policy, kind, rows, { areNew: rows.every(({ id }) => !stored.has(id)) });

  // A record that moved leaves a day and a session behind, and those change too.
  const versions = [...rows, ...rows.flatMap(({ id }) => stored.get(id) ?? [])];
  const times = versions.map(FORMS[kind].timeOf);
  const sessionIds = versions.flatMap((row) =>
    "sessionId" in row ? (row.sessionId ?? []) : kind === "sessions" ? row.id : [],
  );
  await markStale(tx, agent.id, times);
  await afterChange(tx, agent, policy, { kind, sessionIds: [...new Set(sessionIds)], earliest: min(times) ?? null });
  return merge;
}
