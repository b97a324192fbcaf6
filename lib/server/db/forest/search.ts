import { sufficientSets, type Term, type WeightedTerm, weightNeeded } from "../../../forest/match";
import type { QuestionWord } from "../../../forest/wording";
import { allOf, type Db, join, type Sql, sql } from "../client";
import { agentLexeme } from "./passages";

export type Hit = { leaf: string; start: number; end: number };

/** Counting stops here: a word this common weighs little, whatever its true count. */
const COMMON = 300;
/** A question that more passages than this would answer is too vague to repay ranking them all. */
const MOST_RANKED = 1000;
/** A passage is about the words that it opens with. */
const OPENING_WORDS = 6;

/** Adding zero keeps the planner on the text index, even while its statistics say that the agent has no leaves. */
function ofAgent(agentId: number): Sql {
  return sql`"agentId" + 0 = ${agentId}`;
}

function holding(query: Sql, agentId: number): Sql {
  return sql`terms @@ (${query} && ${agentLexeme(agentId)}::tsquery) AND ${ofAgent(agentId)}`;
}

/** A tsquery for all the stems of any one set. Stems hold only letters and digits. */
function anyOf(sets: string[][]): Sql {
  return sql`${sets.map((stems) => stems.map((stem) => `'${stem}'`).join(" & ")).join(" | ")}::tsquery`;
}

/** The question's stems, without stop words. */
export function findTerms(db: Db, agentId: number, words: QuestionWord[]): Promise<Term[]> {
  return db.$queryRaw`
    SELECT stem, required, (
      SELECT count(*)::int FROM (
        SELECT FROM "Passage" WHERE ${holding(sql`quote_literal(stem)::tsquery`, agentId)} LIMIT ${COMMON}
      ) found
    ) AS passages
    FROM (
      SELECT stem, bool_or(required) AS required
      FROM json_to_recordset(${JSON.stringify(words)}::json) AS asked(word text, required boolean),
           unnest(tsvector_to_array(to_tsvector('english', word))) AS stem
      GROUP BY stem
    ) stems`;
}

function isSubject(stem: string): Sql {
  return sql`EXISTS (
    SELECT FROM unnest(terms) WHERE lexeme = ${stem} AND ('A' = ANY(weights) OR positions[1] <= ${OPENING_WORDS}))`;
}

/** The passage that holds most of the question's weight, if any holds enough. */
export async function findBestPassage(
  db: Db,
  agentId: number,
  terms: WeightedTerm[],
  { asSubject }: { asSubject: boolean },
): Promise<Hit | undefined> {
  const sets = sufficientSets(terms);
  if (sets.length === 0) return undefined;
  const held = terms.map(({ stem, weight }) => sql`(terms @@ ${anyOf([[stem]])})::int * ${weight}::float`);
  const subjects = asSubject ? terms.map(({ stem }) => isSubject(stem)) : [];
  const [best] = await db.$queryRaw<(Hit & { weight: number })[]>`
    SELECT leaf, start, "end", ${join(held, " + ")} AS weight FROM (
      SELECT * FROM "Passage" WHERE ${allOf([holding(anyOf(sets), agentId), ...subjects])} LIMIT ${MOST_RANKED}
    ) candidates
    ORDER BY weight DESC, ts_rank(terms, ${anyOf(terms.map(({ stem }) => [stem]))}) DESC, leaf COLLATE "C", start
    LIMIT 1`;
  return best && best.weight >= weightNeeded(terms) ? best : undefined;
}

/** The verb with the longest name that lies wholly within the question. */
export async function findNamedVerb(
  db: Db,
  agentId: number,
  terms: Term[],
): Promise<(Hit & { stemsInName: number }) | undefined> {
  if (terms.length === 0) return undefined;
  const stems = terms.map(({ stem }) => stem);
  const [verb] = await db.$queryRaw<(Hit & { stemsInName: number })[]>`
    SELECT leaf, start, "end", length(name) AS "stemsInName" FROM "Passage"
    WHERE name @@ ${anyOf(stems.map((stem) => [stem]))} AND ${ofAgent(agentId)}
      AND tsvector_to_array(name) <@ ${stems}::text[]
    ORDER BY length(name) DESC, leaf COLLATE "C" LIMIT 1`;
  return verb;
}
