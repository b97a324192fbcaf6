import type { StoredKind } from "../../../schema/records/outcomes";
import { allOf, type Db, type Sql, sql } from "../client";
import { RECORD_TABLES } from "./tables";

/** A place among an agent's records of one kind, which are ordered by time and then by arrival. */
export type Cursor = { at: number; seq: string };

/** Records that follow one another: `where` picks them out as the row `r`. `next` is null if no more can follow. */
export type Stretch = { where: Sql; next: Cursor | null };

export function cursorBefore(at: number): Cursor {
  return { at, seq: "-1" };
}

/** It is hidden from the planner, whose figures lag behind an import. Expecting few rows beyond it, that would sort them all. */
export function placeOf({ at, seq }: Cursor): Sql {
  return sql`((SELECT ${new Date(at)}::timestamptz), ${seq}::bigint)`;
}

export function isAfter(kind: StoredKind, cursor: Cursor): Sql {
  return sql`(${RECORD_TABLES[kind].time}, r.seq) > ${placeOf(cursor)}`;
}

export function hasId(ids: string[]): Sql {
  return sql`r.id = ANY(${ids}::text[])`;
}

/** How far a cursor is on the way from the earliest record to the latest. Counting the records would read them all. */
export async function findProgress(db: Db, agentId: number, kind: StoredKind, cursor: Cursor | null): Promise<number> {
  if (!cursor) return 1;
  const { name, time } = RECORD_TABLES[kind];
  const [ends] = await db.$queryRaw<[{ first: Date | null; last: Date | null }]>`
    SELECT min(${time}) AS first, max(${time}) AS last FROM ${name} r WHERE r."agentId" = ${agentId}`;
  const [first, last] = [Number(ends.first), Number(ends.last)];
  return last > first ? (cursor.at - first) / (last - first) : 0;
}

/** Walking in time order keeps each stretch to a few days, so changing one leaves little to recount. */
export async function findStretch(
  db: Db,
  agentId: number,
  kind: StoredKind,
  { after, size }: { after: Cursor | null; size: number },
): Promise<Stretch> {
  const { name, time } = RECORD_TABLES[kind];
  // The plain bounds on time are for the planner, which misjudges a comparison of pairs.
  const rest = allOf([
    sql`r."agentId" = ${agentId}`,
    !!after && sql`${time} >= ${new Date(after.at)} AND ${isAfter(kind, after)}`,
  ]);
  const [last] = await db.$queryRaw<{ at: Date; seq: bigint }[]>`
    SELECT ${time} AS at, r.seq FROM ${name} r WHERE ${rest} ORDER BY ${time}, r.seq OFFSET ${size - 1} LIMIT 1`;
  if (!last) return { where: rest, next: null };
  return {
    where: sql`${rest} AND ${time} <= ${last.at} AND (${time}, r.seq) <= (${last.at}::timestamptz, ${last.seq}::bigint)`,
    next: { at: +last.at, seq: String(last.seq) },
  };
}

/** All of an agent's records. Reading each stretch outside a transaction lets other requests through in between. */
export async function* stretches(db: Db, agentId: number, kind: StoredKind, size: number): AsyncGenerator<Sql> {
  let after: Cursor | null = null;
  do {
    const { where, next }: Stretch = await findStretch(db, agentId, kind, { after, size });
    yield where;
    after = next;
  } while (after);
}
