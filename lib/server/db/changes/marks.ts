import { type BareMark, markId } from "../../../mind/changes/marks";
import type { ImportedMark, MarkInput } from "../../../schema/changes/marks";
import type { Db } from "../client";

export type MarkRow = BareMark & { dismissed: boolean };

const MARK = { id: true, label: true, day: true, source: true, dismissed: true } as const;

export function insertMark(db: Db, agentId: number, mark: MarkInput): Promise<MarkRow> {
  return db.mark.create({ data: { agentId, ...mark }, select: MARK });
}

export function findMarks(db: Db, agentId: number): Promise<MarkRow[]> {
  return db.mark.findMany({ where: { agentId }, select: MARK });
}

export async function deleteMark(db: Db, agentId: number, id: string): Promise<void> {
  await db.mark.deleteMany({ where: { agentId, id } });
}

export async function dismissMark(db: Db, agentId: number, { id, label, day, source }: BareMark): Promise<void> {
  await db.mark.upsert({
    where: { agentId_id: { agentId, id } },
    create: { agentId, id, label, day, source, dismissed: true },
    update: { dismissed: true },
  });
}

export async function restoreMark(db: Db, agentId: number, { label, day }: MarkInput): Promise<MarkRow | undefined> {
  const where = { agentId, label, day, dismissed: true };
  return (await db.mark.updateManyAndReturn({ where, data: { dismissed: false }, select: MARK }))[0];
}

export async function importMarks(db: Db, agentId: number, importId: string, marks: ImportedMark[]): Promise<void> {
  const rows = [...new Map(marks.map((mark) => [markId(mark), mark]))].map(([id, mark]) => ({ id, ...mark }));
  await db.$executeRaw`
    INSERT INTO "Mark" AS m ("agentId", id, label, day, source, "importIds")
    SELECT ${agentId}, id, label, day, source, ARRAY[${importId}::text]
    FROM json_populate_recordset(NULL::"Mark", ${JSON.stringify(rows)}::json)
    ON CONFLICT ("agentId", id) DO UPDATE
    SET label = excluded.label, "importIds" = array_remove(m."importIds", ${importId}::text) || excluded."importIds"`;
}

/** A mark that another import brought too stays. */
export async function dropMarksOf(db: Db, agentId: number, importId: string): Promise<void> {
  await db.mark.deleteMany({ where: { agentId, importIds: { equals: [importId] } } });
  await db.$executeRaw`
    UPDATE "Mark" SET "importIds" = array_remove("importIds", ${importId}::text)
    WHERE "agentId" = ${agentId} AND ${importId}::text = ANY("importIds")`;
}
