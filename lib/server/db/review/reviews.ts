import { z } from "zod";
import { TypeRule } from "../../../schema/curation/rules";
import { Counts, Proposals } from "../../../schema/review/review";
import { HomeSample } from "../../../schema/review/sample";
import type { Db } from "../client";

/** A restored export may hold anything, so a row is checked as it is read. */
const ReviewRow = z.object({
  id: z.string(),
  at: z.date(),
  model: z.string(),
  proposals: Proposals,
  counts: Counts,
  accepted: z.boolean(),
  replaced: z.array(TypeRule),
});
export type ReviewRow = z.output<typeof ReviewRow>;

export async function findLatestReview(db: Db, agentId: number, accepted?: true): Promise<ReviewRow | undefined> {
  return ReviewRow.safeParse(await db.review.findFirst({ where: { agentId, accepted }, orderBy: { at: "desc" } })).data;
}

/** An earlier review stays only for its rules. */
export async function insertReview(
  db: Db,
  agentId: number,
  review: Pick<ReviewRow, "at" | "model" | "proposals" | "counts">,
): Promise<void> {
  await db.review.deleteMany({ where: { agentId, accepted: false } });
  await db.review.create({ data: { agentId, ...review } });
}

export async function updateReview(db: Db, agentId: number, id: string, data: Partial<ReviewRow>): Promise<void> {
  await db.review.updateMany({ where: { agentId, id }, data });
}

export async function deleteReviews(db: Db, agentId: number): Promise<void> {
  await db.review.deleteMany({ where: { agentId } });
}

export async function findSamples(db: Db, agentId: number): Promise<HomeSample[]> {
  const rows = await db.homeSample.findMany({ where: { agentId }, orderBy: { source: "asc" } });
  return rows.flatMap(({ sample }) => HomeSample.safeParse(sample).data ?? []);
}

/** Without the files' texts, which are most of a sample. */
export async function findSinceCode(db: Db, agentId: number): Promise<Pick<HomeSample, "sinceCode">[]> {
  const rows = await db.$queryRaw<{ sinceCode: unknown }[]>`
    SELECT sample->'sinceCode' AS "sinceCode" FROM "HomeSample" WHERE "agentId" = ${agentId} ORDER BY source`;
  return rows.map(({ sinceCode }) => ({ sinceCode: HomeSample.shape.sinceCode.safeParse(sinceCode).data }));
}

export async function insertSample(db: Db, agentId: number, sample: HomeSample): Promise<void> {
  await db.homeSample.create({ data: { agentId, source: sample.source, sample } });
}

/** Without `sources`, all of them. */
export async function deleteSamples(db: Db, agentId: number, sources?: string[]): Promise<void> {
  await db.homeSample.deleteMany({ where: { agentId, source: sources && { in: sources } } });
}

export async function findReviews(db: Db, agentId: number): Promise<ReviewRow[]> {
  return (await db.review.findMany({ where: { agentId } })).flatMap((row) => ReviewRow.safeParse(row).data ?? []);
}

/** Those of a home's paths whose file, as it was last imported, gave a leaf that has been pruned. */
export async function findPrunedPaths(db: Db, agentId: number, paths: string[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ path: string }[]>`
    SELECT path FROM (
      SELECT DISTINCT ON (f.file, path) path, f.rows FROM "ImportedFile" f, unnest(${paths}::text[]) path
      WHERE f."agentId" = ${agentId} AND f.part = 0 AND right(f.file, length(path) + 1) = '/' || path
      ORDER BY f.file, path, f."importedAt" DESC) latest, json_array_elements(latest.rows) given
    WHERE given->>'kind' = 'leaves'
      AND given->>'id' IN (SELECT leaf FROM "ForestEvent" WHERE "agentId" = ${agentId} AND action = 'prune')
      AND NOT EXISTS (SELECT FROM "Leaf" WHERE "agentId" = ${agentId} AND slug = given->>'id')`;
  return new Set(rows.map(({ path }) => path));
}
