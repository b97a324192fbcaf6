import { type Db, sql } from "../client";
import type { Handout } from "../generated/client";

export type HandoutRow = Handout;
export type Briefed = { id: string; at: Date; sessions: string[]; wasGiven: boolean };

export function findHandout(db: Db, agentId: number, id: string): Promise<HandoutRow | null> {
  return db.handout.findUnique({ where: { agentId_id: { agentId, id } } });
}

/** For a later session of a conversation, which did not ask itself. */
export function findHandoutTo(db: Db, agentId: number, sessionId: string): Promise<HandoutRow | null> {
  return db.handout.findFirst({ where: { agentId, sessions: { has: sessionId } }, orderBy: { at: "desc" } });
}

export async function insertHandouts(db: Db, data: HandoutRow[]): Promise<void> {
  await db.handout.createMany({ data, skipDuplicates: true });
}

export async function updateHandout(db: Db, { agentId, id }: HandoutRow, data: Partial<HandoutRow>): Promise<void> {
  await db.handout.updateMany({ where: { agentId, id }, data });
}

export async function findLastBriefed(db: Db, agentId: number): Promise<Date | null> {
  return (
    (await db.handout.findFirst({ where: { agentId }, orderBy: { at: "desc" }, select: { at: true } }))?.at ?? null
  );
}

/** The first that took part in a lesson's trial, or the last that got it with no coin. Oldest first. */
export async function findBriefed(
  db: Db,
  { agentId, id, createdAt }: { agentId: number; id: string; createdAt: Date },
  which: "tossed" | "since",
  limit: number,
): Promise<Briefed[]> {
  const isTossed = sql`${id}::text = ANY(tossed)`;
  const rows = await db.$queryRaw<Briefed[]>`
    SELECT id, at, sessions, ${id}::text = ANY(given) AS "wasGiven" FROM "Handout"
    WHERE "agentId" = ${agentId} AND at >= ${createdAt}
      AND ${which === "tossed" ? sql`${isTossed} ORDER BY at, id` : sql`${id}::text = ANY(given) AND NOT ${isTossed} ORDER BY at DESC, id`}
    LIMIT ${limit}`;
  return which === "tossed" ? rows : rows.reverse();
}
