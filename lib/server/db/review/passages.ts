// An agent's records as passages, oldest first and a stretch at a time, so that no query grows with the history.

import { type Passage, passagesOfSession, type SessionWords } from "../../../mind/review/passages";
import { RECORD_KINDS, type RecordKind } from "../../../schema/records/outcomes";
import { type Db, type Sql, sql } from "../client";
import { type Cursor, cursorBefore, findStretch } from "../records/pages";
import { SESSION_OUTCOME, SESSION_TYPE } from "../records/tables";

const PER_STRETCH = { sessions: 1000, attempts: 20_000, reflections: 200 };

function epoch(time: Sql): Sql {
  return sql`(extract(epoch FROM ${time}) * 1000)::float8`;
}

const TYPE_OF_ITS_SESSION = sql`(SELECT ${SESSION_TYPE} FROM "Session" r WHERE r."agentId" = own."agentId" AND r.id = own."sessionId")`;

async function findPassages(db: Db, kind: RecordKind, where: Sql): Promise<Passage[]> {
  if (kind === "sessions") {
    const sessions = await db.$queryRaw<SessionWords[]>`
      SELECT r.id, ${epoch(sql`r."startedAt"`)} AS at, ${SESSION_TYPE} AS type, r.job, r.schedule,
        ${SESSION_OUTCOME} AS outcome, r.delivered, r.signature, left(r.summary, 400) AS summary, r.result, r.corrections
      FROM "Session" r WHERE ${where} AND COALESCE(r."excludedBy", 'idle') = 'idle' ORDER BY r."startedAt", r.seq`;
    return sessions.flatMap(passagesOfSession);
  }
  if (kind === "attempts")
    return db.$queryRaw`
      SELECT 'error' AS of, ${epoch(sql`r.at`)} AS at, r.signature AS text, COALESCE(r.program, r.skill) AS note, r."sessionId"
      FROM "Attempt" r WHERE ${where} AND r.signature IS NOT NULL AND r."excludedBy" IS NULL
        AND (r.outcome = 'failed' OR r."hiddenOutcome" = 'failed') ORDER BY r.at, r.seq`;
  return db.$queryRaw`
    SELECT 'entry' AS of, ${epoch(sql`own.at`)} AS at, own.text, own.id, own."sessionId", ${TYPE_OF_ITS_SESSION} AS type
    FROM (SELECT * FROM "Reflection" r WHERE ${where} AND r."excludedBy" IS NULL) own ORDER BY own.at, own.seq`;
}

/** Sessions come first, then errors, then entries. What the operator set aside is not among them. */
export async function* passagesSince(db: Db, agentId: number, from: number): AsyncGenerator<Passage[]> {
  for (const kind of RECORD_KINDS) {
    let after: Cursor | null = cursorBefore(from);
    while (after) {
      const { where, next } = await findStretch(db, agentId, kind, { after, size: PER_STRETCH[kind] });
      yield await findPassages(db, kind, where);
      after = next;
    }
  }
}

/** The memories that an import grafted from identity files, for a home of which there is no sample. */
export function findIdentityLeaves(db: Db, agentId: number): Promise<{ title: string; content: string }[]> {
  return db.$queryRaw`
    SELECT title, content FROM "Leaf"
    WHERE "agentId" = ${agentId} AND content IS NOT NULL AND slug ~ '(^|-)(soul|identity|personality|goals?|mission)$'
    ORDER BY slug LIMIT 4`;
}
