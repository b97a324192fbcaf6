import type { Marked } from "../../../mind/review/rules";
import { type Db, type Sql, sql } from "../client";
import { SESSION_OUTCOME, SESSION_TRIGGER } from "../records/tables";
import type { RecordVersion } from "../records/versions";
import { updateRecords } from "../records/writes";

const NOTES_READ = { count: 20, length: 4000 };

/** `takesTrigger` and `takesOutcome` if it counts, and nothing but a mark gives it one. */
export type SessionToMark = Marked & { id: string; takesTrigger: boolean; takesOutcome: boolean };

/** All that each chosen session says of itself. */
export async function findSessionNotes(db: Db, agentId: number, choice: Sql): Promise<Map<string, string>> {
  const rows = await db.$queryRaw<{ id: string; notes: string }[]>`
    SELECT r.id, concat_ws(' ', r.summary, r.result, (
      SELECT string_agg(left(text, ${NOTES_READ.length}::int), ' ') FROM (
        SELECT text FROM "Reflection" n WHERE n."agentId" = r."agentId" AND n."sessionId" = r.id
        ORDER BY n.at, n.id LIMIT ${NOTES_READ.count}) first)) AS notes
    FROM "Session" r WHERE r."agentId" = ${agentId} AND ${choice}`;
  return new Map(rows.map(({ id, notes }) => [id, notes]));
}

export function findSessionsToMark(db: Db, agentId: number, choice: Sql): Promise<SessionToMark[]> {
  return db.$queryRaw`
    SELECT r.id, r."markedTrigger", r."markedOutcome"::text, r."markedReason",
      r."excludedBy" IS NULL AND ${SESSION_TRIGGER} IS NOT DISTINCT FROM r."markedTrigger" AS "takesTrigger",
      r."excludedBy" IS NULL AND ${SESSION_OUTCOME} IS NOT DISTINCT FROM r."markedOutcome"::text AS "takesOutcome"
    FROM "Session" r WHERE r."agentId" = ${agentId} AND ${choice}`;
}

export function saveMarks(db: Db, agentId: number, marks: (Marked & { id: string })[]): Promise<RecordVersion[]> {
  return updateRecords(db, agentId, "sessions", {
    set: sql`"markedTrigger" = found."markedTrigger", "markedOutcome" = found."markedOutcome", "markedReason" = found."markedReason"`,
    from: sql`json_populate_recordset(NULL::"Session", ${JSON.stringify(marks)}::json) found`,
    where: sql`r.id = ANY(${marks.map(({ id }) => id)}::text[]) AND r.id = found.id`,
  });
}
