// An agent's latest records, as trouble is looked for in them. Each query has a limit, so none grows with the history.

import type { Span } from "../../../common/calendar";
import type { Entry, FailedCall, Wake } from "../../../mind/findings/trouble/recent";
import { RECORD_KINDS } from "../../../schema/records/outcomes";
import { type Db, join, type Sql, sql } from "../client";
import { isWithin, RECORD_TABLES, SESSION_OUTCOME } from "../records/tables";

export const MOST = { wakes: 3000, calls: 20_000, failures: 3000, entries: 400, bareCalls: 400 };
/** Two days of half-hourly wakes come with their calls. One in a rut makes few, and one that failed shows why in its last. */
const WITH_CALLS = { wakes: 100, calls: 12 };

const CALLS = sql`json_agg(json_build_object(
  'id', id, 'skill', COALESCE(program, skill), 'ability', COALESCE("declaredAbility", "inferredAbility"),
  'fingerprint', fingerprint, 'error', "errorFingerprint") ORDER BY at, seq)`;

const NOTHING_SAID: Omit<Wake, "id" | "at" | "calls"> = {
  endedAt: null,
  type: null,
  wake: null,
  job: null,
  schedule: null,
  outcome: null,
  delivered: null,
  reason: null,
  signature: null,
  summary: null,
  result: null,
  model: null,
  corrections: null,
  repeatedReplies: null,
};

function epoch(time: Sql): Sql {
  return sql`(extract(epoch FROM ${time}) * 1000)::float8`;
}

/** One value is far quicker to fetch and parse than thousands of rows. */
async function oldestFirst<Row>(db: Db, newestFirst: Sql): Promise<Row[]> {
  const [{ rows }] = await db.$queryRaw<[{ rows: string }]>`
    SELECT COALESCE(json_agg(found), '[]')::text AS rows FROM (${newestFirst}) found`;
  return (JSON.parse(rows) as Row[]).reverse();
}

/** An idle wake shows that the agent works, so it is among them. */
export function findWakes(db: Db, agentId: number, span: Span): Promise<Wake[]> {
  const calls = sql`
    SELECT COALESCE(${CALLS}, '[]')
    FROM (SELECT * FROM "Attempt" a WHERE a."agentId" = r."agentId" AND a."sessionId" = r.id
          ORDER BY a.at DESC LIMIT ${WITH_CALLS.calls}) last`;
  return oldestFirst(
    db,
    sql`
    SELECT r.id, ${epoch(sql`r."startedAt"`)} AS at, ${epoch(sql`r."endedAt"`)} AS "endedAt",
      COALESCE(r."manualType", r."declaredType") AS type, r.wake, r.job, r.schedule, ${SESSION_OUTCOME} AS outcome,
      r.delivered, r."outcomeReason" AS reason, r.signature, left(r.summary, 300) AS summary, r.result, r.model,
      r.corrections, r."repeatedReplies", CASE WHEN r.place <= ${WITH_CALLS.wakes} THEN (${calls}) END AS calls
    FROM (SELECT *, row_number() OVER () AS place FROM (
      SELECT * FROM "Session" r
      WHERE r."agentId" = ${agentId} AND ${isWithin("sessions", span)} AND COALESCE(r."excludedBy", 'idle') = 'idle'
      ORDER BY r."startedAt" DESC, r.seq DESC LIMIT ${MOST.wakes}) latest) r
    ORDER BY r.place`,
  );
}

export async function findBareWakes(db: Db, agentId: number, span: Span): Promise<Wake[]> {
  const wakes = await oldestFirst<Pick<Wake, "id" | "at" | "calls">>(
    db,
    sql`
    SELECT "sessionId" AS id, ${epoch(sql`min(at)`)} AS at, ${CALLS} AS calls FROM (
      SELECT * FROM "Attempt" r WHERE r."agentId" = ${agentId} AND ${isWithin("attempts", span)} AND r."excludedBy" IS NULL
      ORDER BY r.at DESC, r.seq DESC LIMIT ${MOST.bareCalls}) latest
    WHERE "sessionId" IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1`,
  );
  return wakes.map((wake) => ({ ...NOTHING_SAID, ...wake }));
}

export function findFailedCalls(db: Db, agentId: number, span: Span): Promise<FailedCall[]> {
  return oldestFirst(
    db,
    sql`
    SELECT r.id, r."sessionId", ${epoch(sql`r.at`)} AS at, r.signature, r.cause FROM (
      SELECT * FROM "Attempt" r WHERE r."agentId" = ${agentId} AND ${isWithin("attempts", span)}
      ORDER BY r.at DESC, r.seq DESC LIMIT ${MOST.calls}) r
    WHERE r.signature IS NOT NULL AND r."excludedBy" IS NULL AND (r.outcome = 'failed' OR r."hiddenOutcome" = 'failed')
    ORDER BY r.at DESC, r.seq DESC LIMIT ${MOST.failures}`,
  );
}

export function findEntries(db: Db, agentId: number, span: Span): Promise<Entry[]> {
  return oldestFirst(
    db,
    sql`
    SELECT r.id, r."sessionId", ${epoch(sql`r.at`)} AS at, r.text, r."repeatOf" FROM "Reflection" r
    WHERE r."agentId" = ${agentId} AND ${isWithin("reflections", span)} AND r."excludedBy" IS NULL
    ORDER BY r.at DESC, r.seq DESC LIMIT ${MOST.entries}`,
  );
}

/** Its latest record of any kind, end of a wake or claim, granted or not. Null if there is none. */
export async function findLastHeard(db: Db, agentId: number, until: Date): Promise<number | null> {
  const latest = RECORD_KINDS.map((kind) => {
    const { name, time } = RECORD_TABLES[kind];
    return sql`(SELECT max(${time}) FROM ${name} r WHERE r."agentId" = ${agentId} AND ${time} <= ${until})`;
  });
  const [{ at }] = await db.$queryRaw<[{ at: Date | null }]>`
    SELECT GREATEST(${join(latest)},
      (SELECT max(at) FROM "Decision" WHERE "agentId" = ${agentId} AND at <= ${until}),
      (SELECT max("endedAt") FROM (
        SELECT "endedAt" FROM "Session" WHERE "agentId" = ${agentId} AND "startedAt" <= ${until} ORDER BY "startedAt" DESC LIMIT 100
      ) latest WHERE "endedAt" <= ${until})) AS at`;
  return at?.getTime() ?? null;
}
