// The past as the gate counts it. A claimed session counts as it was claimed and when, whatever the agent has sent
// about it since; only the operator's word changes that.

import { type Db, type Sql, sql } from "../client";
import { IS_TYPE_GUESSED, SESSION_TRIGGER, SESSION_TYPE } from "../records/tables";
import { endOfPresent } from "./decisions";

export type Turn = { id: string; at: Date; type: string; trigger: string | null; wasInFocus?: boolean };

const ITS_GRANT = sql`d."agentId" = r."agentId" AND d."sessionId" = r.id AND d.verdict <> 'refused'`;

/** The latest sessions that count, oldest first. One dated after `now` does not count yet. */
export async function findTurns(db: Db, agentId: number, limit: number, now: Date): Promise<Turn[]> {
  const claimed = await db.$queryRaw<Turn[]>`
    SELECT d."sessionId" AS id, d.at, COALESCE(r."manualType", d.type) AS type, d.trigger,
           d.verdict = 'focus' AS "wasInFocus"
    FROM "Decision" d LEFT JOIN LATERAL (
      SELECT "manualType", "manualExcluded" FROM "Session" WHERE "agentId" = d."agentId" AND id = d."sessionId" LIMIT 1
    ) r ON TRUE
    WHERE d."agentId" = ${agentId} AND d.verdict <> 'refused' AND r."manualExcluded" IS NOT TRUE
      AND d.at < ${endOfPresent(now)}
    ORDER BY d.at DESC LIMIT ${limit}`;
  const since = claimed[limit - 1]?.at ?? new Date(0);
  // `OFFSET 0` keeps the planner, which may have no statistics yet, to one look-up a row.
  const recorded = await db.$queryRaw<Turn[]>`
    SELECT r.id, r."startedAt" AS at, ${SESSION_TYPE} AS type, ${SESSION_TRIGGER} AS trigger FROM "Session" r
    WHERE r."agentId" = ${agentId} AND r."startedAt" BETWEEN ${since} AND ${now} AND r."excludedBy" IS NULL
      AND ${SESSION_TYPE} IS NOT NULL AND NOT EXISTS (SELECT FROM "Decision" d WHERE ${ITS_GRANT} OFFSET 0)
    ORDER BY r."startedAt" DESC, r.seq DESC LIMIT ${limit}`;
  return [...recorded.reverse(), ...claimed.reverse()].sort((a, b) => +a.at - +b.at).slice(-limit);
}

export type RecordedTurn = { id: string; type: string; trigger: string | null; before: string[] };

function countsIn(agentId: number): Sql {
  return sql`r."agentId" = ${agentId} AND r."excludedBy" IS NULL AND ${SESSION_TYPE} IS NOT NULL`;
}

/** Those of these sessions that count and were never claimed, each with the types before it, newest first. A guess breaks no rule. */
export function findRecordedTurns(db: Db, agentId: number, ids: string[], reach: number): Promise<RecordedTurn[]> {
  return db.$queryRaw`
    SELECT own.id, own.type, own.trigger, ARRAY(
      SELECT ${SESSION_TYPE} FROM "Session" r
      WHERE ${countsIn(agentId)} AND (r."startedAt", r.seq) < (own."startedAt", own.seq)
      ORDER BY r."startedAt" DESC, r.seq DESC LIMIT ${reach}
    ) AS before
    FROM (
      SELECT r.id, r."startedAt", r.seq, ${SESSION_TYPE} AS type, ${SESSION_TRIGGER} AS trigger FROM "Session" r
      WHERE ${countsIn(agentId)} AND r.id = ANY(${ids}::text[]) AND NOT ${IS_TYPE_GUESSED}
        AND NOT EXISTS (SELECT FROM "Decision" d WHERE ${ITS_GRANT})
    ) own`;
}

export type Inferred = { id: string; at: Date; declared: string; inferred: string; reason: string };

/** Sessions whose declared or claimed type is not the one inferred, newest first, unless the operator has settled it. */
export function findMismatches(
  db: Db,
  agentId: number,
  choice: { since: Date } | { ids: string[] },
): Promise<Inferred[]> {
  return db.$queryRaw`
    SELECT r.id, r."startedAt" AS at, COALESCE(d.type, r."declaredType") AS declared,
           r."inferredType" AS inferred, r."inferredReason" AS reason
    FROM "Session" r LEFT JOIN "Decision" d ON ${ITS_GRANT}
    WHERE r."agentId" = ${agentId} AND ${"ids" in choice ? sql`r.id = ANY(${choice.ids}::text[])` : sql`r."startedAt" >= ${choice.since}`}
      AND r."manualType" IS NULL AND (r."excludedBy" IS NULL OR d.type IS NOT NULL)
      AND r."inferredType" <> COALESCE(d.type, r."declaredType")
    ORDER BY r."startedAt" DESC, r.seq DESC`;
}
