import { NOVELTY_WINDOW } from "../../../mind/derived/novelty";
import { type Db, sql } from "../client";
import { type Cursor, isAfter, placeOf } from "./pages";
import type { RecordVersion } from "./versions";
import { updateRecords } from "./writes";

export type ThoughtRow = {
  id: string;
  at: Date;
  text: string;
  repeatOf: string | null;
  manualRepeat: boolean | null;
  excludedBy: string | null;
};

const THOUGHT = { id: true, at: true, text: true, repeatOf: true, manualRepeat: true, excludedBy: true } as const;
const RECENT_REFLECTIONS = 2000;

/** The reflections that the first one after `cursor` is compared with, oldest first. `IS NULL` would be taken for rare. */
export async function findThoughtsUpTo(db: Db, agentId: number, cursor: Cursor): Promise<ThoughtRow[]> {
  const rows = await db.$queryRaw<ThoughtRow[]>`
    SELECT id, at, text, "repeatOf", "manualRepeat", "excludedBy" FROM "Reflection"
    WHERE "agentId" = ${agentId} AND num_nulls("excludedBy") > 0 AND (at, seq) <= ${placeOf(cursor)}
    ORDER BY at DESC, seq DESC LIMIT (SELECT ${NOVELTY_WINDOW}::int)`;
  return rows.reverse();
}

export function findThoughtsAfter(
  db: Db,
  agentId: number,
  cursor: Cursor,
  limit: number,
): Promise<(ThoughtRow & { seq: bigint })[]> {
  return db.$queryRaw`
    SELECT id, at, seq, text, "repeatOf", "manualRepeat", "excludedBy" FROM "Reflection" r
    WHERE "agentId" = ${agentId} AND ${isAfter("reflections", cursor)} ORDER BY at, seq LIMIT (SELECT ${limit}::int)`;
}

/** The latest reflections that count and are no repeats, newest first. */
export function findRecentOriginals(db: Db, agentId: number): Promise<ThoughtRow[]> {
  return db.reflection.findMany({
    where: { agentId, excludedBy: null, repeatOf: null },
    select: THOUGHT,
    orderBy: [{ at: "desc" }, { seq: "desc" }],
    take: RECENT_REFLECTIONS,
  });
}

export async function saveRepeats(
  db: Db,
  agentId: number,
  verdicts: Pick<ThoughtRow, "id" | "repeatOf">[],
): Promise<RecordVersion[]> {
  if (verdicts.length === 0) return [];
  return updateRecords(db, agentId, "reflections", {
    set: sql`"repeatOf" = verdict."repeatOf"`,
    from: sql`json_to_recordset(${JSON.stringify(verdicts)}::json) verdict(id text, "repeatOf" text)`,
    where: sql`r.id = ANY(${verdicts.map(({ id }) => id)}::text[]) AND r.id = verdict.id`,
  });
}

export async function findOriginals(db: Db, agentId: number, ids: string[]): Promise<Map<string, string>> {
  const rows = await db.$queryRaw<{ id: string; repeatOf: string }[]>`
    SELECT id, "repeatOf" FROM "Reflection"
    WHERE "agentId" = ${agentId} AND id = ANY(${ids}::text[]) AND "repeatOf" IS NOT NULL`;
  return new Map(rows.map(({ id, repeatOf }) => [id, repeatOf]));
}

export function attachWish(db: Db, agentId: number, ids: string[], wishKey: string): Promise<RecordVersion[]> {
  return updateRecords(db, agentId, "reflections", {
    set: sql`"manualWishes" = array_append(r."manualWishes", ${wishKey}::text)`,
    where: sql`r.id = ANY(${ids}::text[]) AND NOT ${wishKey}::text = ANY(r."manualWishes")`,
  });
}
