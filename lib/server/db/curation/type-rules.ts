import type { TypeRule } from "../../../schema/curation/rules";
import { type Db, type Sql, sql } from "../client";
import { hasId } from "../records/pages";
import { SESSION_PROJECT } from "../records/tables";
import type { RecordVersion } from "../records/versions";
import { updateRecords } from "../records/writes";

export type Inference = { id: string; inferredType: string | null; inferredReason: string | null; isGuess: boolean };

export type SessionToClassify = Inference & {
  project: string | null;
  wake: string | null;
  summary: string | null;
  guessedType: string | null;
  guessReason: string | null;
  /** Whether it counts and has no declared or manual type, so that the inferred one is what shows. */
  goesByRules: boolean;
};

export async function findTypeRules(db: Db, agentId: number): Promise<TypeRule[]> {
  const rules = await db.typeRule.findMany({
    where: { agentId },
    select: { type: true, field: true, words: true, minShare: true },
    orderBy: { position: "asc" },
  });
  return rules as TypeRule[];
}

export async function replaceTypeRules(db: Db, agentId: number, rules: TypeRule[]): Promise<void> {
  await db.typeRule.deleteMany({ where: { agentId } });
  await db.typeRule.createMany({ data: rules.map((rule, position) => ({ ...rule, agentId, position })) });
}

export function withStaleGuess(ids: string[]): Sql {
  return sql`${hasId(ids)} AND (r."guessedType", r."guessReason") IS DISTINCT FROM (r."inferredType", r."inferredReason")`;
}

export function findSessionsToClassify(db: Db, agentId: number, choice: Sql): Promise<SessionToClassify[]> {
  return db.$queryRaw`
    SELECT id, ${SESSION_PROJECT} AS project, wake, summary,
           "guessedType", "guessReason", "inferredType", "inferredReason", "isGuess",
           "manualType" IS NULL AND "declaredType" IS NULL AND "excludedBy" IS NULL AS "goesByRules"
    FROM "Session" r WHERE "agentId" = ${agentId} AND ${choice}`;
}

export async function saveInferences(db: Db, agentId: number, inferences: Inference[]): Promise<RecordVersion[]> {
  if (inferences.length === 0) return [];
  return updateRecords(db, agentId, "sessions", {
    set: sql`"inferredType" = found."inferredType", "inferredReason" = found."inferredReason", "isGuess" = found."isGuess"`,
    from: sql`json_to_recordset(${JSON.stringify(inferences)}::json)
      found(id text, "inferredType" text, "inferredReason" text, "isGuess" boolean)`,
    where: sql`r.id = ANY(${inferences.map(({ id }) => id)}::text[]) AND r.id = found.id`,
  });
}
