// What sessions did, as far as a lesson cares. Excluded records are left out.

import type { Call } from "../../../mind/lessons/draft";
import type { Place } from "../../../mind/lessons/hand-out";
import type { Conduct } from "../../../mind/lessons/mistake";
import { type Db, sql } from "../client";
import { SESSION_PROJECT } from "../records/tables";

const PAGE = 200;
const MOST = { calls: 20_000, callsOfSession: 500, writing: 8000 };

const TOOL = sql`COALESCE(a.program, a.skill)`;
const FAILED = sql`(a.outcome = 'failed' OR a."hiddenOutcome" = 'failed')`;
const COUNTS = sql`COALESCE(r."excludedBy", 'idle') = 'idle'`;

/** A session that only its calls or reflections name counts too. One of which nothing is known yet is left out. */
export async function findConduct(
  db: Db,
  agentId: number,
  ids: string[],
  { withWriting }: { withWriting: boolean },
): Promise<Map<string, Conduct>> {
  const writing = sql`array_remove(ARRAY[r.result] || ARRAY(
    SELECT left(text, ${MOST.writing}) FROM "Reflection"
    WHERE "agentId" = ${agentId} AND "sessionId" = asked.id AND "excludedBy" IS NULL), NULL)`;
  const found = new Map<string, Conduct>();
  for (let from = 0; from < ids.length; from += PAGE) {
    const rows = await db.$queryRaw<(Conduct & { id: string; isStored: boolean })[]>`
      SELECT asked.id, r.id IS NOT NULL AS "isStored", array_remove(ARRAY[r.signature], NULL) AS endings,
        COALESCE(r.wake = 'user', false) AS "hadPerson",
        COALESCE(jsonb_path_query_array(r.corrections, '$[*].text'), '[]') AS corrections,
        ${withWriting ? writing : sql`ARRAY[]::text[]`} AS writing,
        (SELECT COALESCE(json_agg(used), '[]') FROM (
          SELECT ${TOOL} AS tool,
            COALESCE(array_agg(DISTINCT a.signature) FILTER (WHERE a.signature IS NOT NULL AND ${FAILED}), '{}') AS errors
          FROM "Attempt" a WHERE a."agentId" = ${agentId} AND a."sessionId" = asked.id AND a."excludedBy" IS NULL
          GROUP BY 1) used) AS used
      FROM unnest(${ids.slice(from, from + PAGE)}::text[]) asked(id)
      LEFT JOIN LATERAL (SELECT * FROM "Session" WHERE "agentId" = ${agentId} AND id = asked.id LIMIT 1) r ON true
      WHERE ${COUNTS}`;
    for (const { id, isStored, ...conduct } of rows)
      if (isStored || conduct.used.length + conduct.writing.length > 0) found.set(id, conduct);
  }
  return found;
}

/** Where a session is, as far as its claim or its records say, and whether it has made any call. */
export async function findPlace(db: Db, agentId: number, id: string): Promise<Place & { hasBegun: boolean }> {
  const [row] = await db.$queryRaw<[Place & { hasBegun: boolean }]>`
    SELECT ${SESSION_PROJECT} AS project, r.job,
      EXISTS (SELECT FROM "Attempt" WHERE "agentId" = ${agentId} AND "sessionId" = ${id} AND "inferredAbility" IS NOT NULL) AS "hasBegun"
    FROM (SELECT) one LEFT JOIN "Session" r ON r."agentId" = ${agentId} AND r.id = ${id}`;
  return row;
}

export type Placed = Place & { id: string; at: Date };

export function findPlaces(db: Db, agentId: number, ids: string[]): Promise<Placed[]> {
  return db.$queryRaw`
    SELECT r.id, r."startedAt" AS at, ${SESSION_PROJECT} AS project, r.job FROM "Session" r
    WHERE r."agentId" = ${agentId} AND r.id = ANY(${ids}::text[])`;
}

/** Newest first. */
export function findLatestSessions(db: Db, agentId: number, limit: number): Promise<Placed[]> {
  return db.$queryRaw`
    SELECT r.id, r."startedAt" AS at, ${SESSION_PROJECT} AS project, r.job FROM "Session" r
    WHERE r."agentId" = ${agentId} AND ${COUNTS} ORDER BY r."startedAt" DESC, r.seq DESC LIMIT ${limit}`;
}

/** The tools and the sessions that gave each of these errors, among the latest calls. */
export function findSourcesOf(
  db: Db,
  agentId: number,
  signatures: string[],
): Promise<{ signature: string; tools: string[]; sessions: string[] }[]> {
  return db.$queryRaw`
    SELECT a.signature, array_agg(DISTINCT ${TOOL}) AS tools,
      array_remove(array_agg(a."sessionId" ORDER BY a.at DESC), NULL) AS sessions
    FROM (SELECT * FROM "Attempt" WHERE "agentId" = ${agentId} ORDER BY at DESC, seq DESC LIMIT ${MOST.calls}) a
    WHERE a.signature = ANY(${signatures}::text[]) AND a."excludedBy" IS NULL AND ${FAILED} GROUP BY 1`;
}

/** In order, from its first call that gave this error. */
export function findCallsFrom(db: Db, agentId: number, sessionId: string, signature: string): Promise<Call[]> {
  const own = sql`"Attempt" a WHERE a."agentId" = ${agentId} AND a."sessionId" = ${sessionId} AND a."excludedBy" IS NULL`;
  return db.$queryRaw`
    SELECT ${TOOL} AS tool, a.program IS NOT NULL AS "isProgram", COALESCE(a."declaredAbility", a."inferredAbility") AS ability,
      a.outcome = 'ok' AND a."hiddenOutcome" IS DISTINCT FROM 'failed' AS worked, a.signature,
      a."missingKind", a."missingName"
    FROM ${own} AND a.at >= (SELECT min(a.at) FROM ${own} AND a.signature = ${signature})
    ORDER BY a.at, a.seq LIMIT ${MOST.callsOfSession}`;
}
