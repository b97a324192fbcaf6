import type { Trace } from "../../../mind/lessons/audit";
import type { DatedBy, WrittenFile } from "../../../schema/lessons/audit";
import { type Db, sql } from "../client";

export type WrittenRow = { id: string; file: string; text: string | null; at: Date; datedBy: DatedBy };

const MOST = { lessons: 2000, leaves: 300, entries: 1500, entryLength: 4000, sessions: 2000, calls: 20_000 };

/** A lesson keeps the date under which it was first stored, unless git or its own words give an earlier one. */
export async function importWritten(db: Db, agentId: number, importId: string, files: WrittenFile[]): Promise<void> {
  const rows = files.flatMap(({ file, lessons }) => lessons.map((lesson) => ({ file, ...lesson })));
  const sent = sql`json_populate_recordset(NULL::"WrittenLesson", ${JSON.stringify(rows)}::json)`;
  await db.$executeRaw`
    DELETE FROM "WrittenLesson" WHERE "agentId" = ${agentId} AND file = ANY(${files.map(({ file }) => file)}::text[])
      AND (file, id) NOT IN (SELECT file, id FROM ${sent})`;
  await db.$executeRaw`
    INSERT INTO "WrittenLesson" AS w ("agentId", file, id, text, at, "datedBy", "importIds")
    SELECT DISTINCT ON (file, id) ${agentId}, file, id, text, COALESCE(at, now()), "datedBy", ARRAY[${importId}::text] FROM ${sent}
    ON CONFLICT ("agentId", file, id) DO UPDATE
    SET text = excluded.text, at = LEAST(w.at, excluded.at),
      "datedBy" = CASE WHEN excluded.at < w.at THEN excluded."datedBy" ELSE w."datedBy" END,
      "importIds" = array_remove(w."importIds", ${importId}::text) || excluded."importIds"`;
}

/** A lesson that another import brought too stays. */
export async function dropWrittenOf(db: Db, agentId: number, importId: string): Promise<void> {
  await db.writtenLesson.deleteMany({ where: { agentId, importIds: { equals: [importId] } } });
  await db.$executeRaw`
    UPDATE "WrittenLesson" SET "importIds" = array_remove("importIds", ${importId}::text)
    WHERE "agentId" = ${agentId} AND ${importId}::text = ANY("importIds")`;
}

/** For each file, the SHA-256 of its lessons' ids, sorted and joined by spaces. */
export async function findWrittenDigests(db: Db, agentId: number): Promise<Record<string, string>> {
  const rows = await db.$queryRaw<{ file: string; digest: string }[]>`
    SELECT file, encode(sha256(convert_to(string_agg(id, ' ' ORDER BY id COLLATE "C"), 'UTF8')), 'hex') AS digest
    FROM "WrittenLesson" WHERE "agentId" = ${agentId} GROUP BY file`;
  return Object.fromEntries(rows.map(({ file, digest }) => [file, digest]));
}

/** Oldest first. */
export function findWritten(db: Db, agentId: number): Promise<WrittenRow[]> {
  return db.$queryRaw`
    SELECT id, file, text, at, "datedBy" FROM "WrittenLesson" WHERE "agentId" = ${agentId}
    ORDER BY at, file, id LIMIT ${MOST.lessons}`;
}

export type Memory = { slug: string; branch: string; title: string; content: string; graftedAt: Date };

export function findMemories(db: Db, agentId: number): Promise<Memory[]> {
  return db.$queryRaw`
    SELECT slug, branch, title, content, "graftedAt" FROM "Leaf"
    WHERE "agentId" = ${agentId} AND kind = 'noun' AND content IS NOT NULL
      AND branch ~* '^(memory|memories|knowledge|lessons)(/|$)'
    ORDER BY branch ~* 'lessons' DESC, branch, slug LIMIT ${MOST.leaves}`;
}

/** Its latest records. A call or an error counts once a day. */
export async function findTraces(db: Db, agentId: number): Promise<Trace[]> {
  const counted = sql`"agentId" = ${agentId} AND "excludedBy" IS NULL`;
  const rows = await db.$queryRaw<(Omit<Trace, "at"> & { at: Date })[]>`
    WITH sessions AS (SELECT * FROM "Session" WHERE ${counted} ORDER BY "startedAt" DESC LIMIT ${MOST.sessions}),
    calls AS (SELECT * FROM "Attempt" WHERE ${counted} ORDER BY at DESC LIMIT ${MOST.calls})
    (SELECT at, left(text, ${MOST.entryLength}) AS text, 'writing' AS kind FROM "Reflection" WHERE ${counted}
      ORDER BY at DESC LIMIT ${MOST.entries})
    UNION ALL SELECT "startedAt", result, 'writing' FROM sessions WHERE result IS NOT NULL
    UNION ALL SELECT "startedAt", summary, 'topic' FROM sessions WHERE summary IS NOT NULL
    UNION ALL SELECT "startedAt", signature, 'trouble' FROM sessions WHERE signature IS NOT NULL
    UNION ALL SELECT "startedAt", turn #>> '{}', 'trouble' FROM sessions, jsonb_path_query(corrections, '$[*].text') turn
    UNION ALL SELECT max(at), COALESCE(program, skill), 'topic' FROM calls GROUP BY 2, floor(extract(epoch FROM at) / 86400)
    UNION ALL SELECT max(at), concat(COALESCE(program, skill), ': ', signature), 'trouble' FROM calls
      WHERE signature IS NOT NULL GROUP BY 2, floor(extract(epoch FROM at) / 86400)`;
  return rows.map((row) => ({ ...row, at: +row.at }));
}
