import type { IndexEntry } from "../../../forest/index-entries";
import type { Db } from "../client";

const ROWS_AT_ONCE = 5000;

/** Indexed with every passage, so that a search skips other agents' rows within the index. No word has this form. */
export function agentLexeme(agentId: number): string {
  return `#${agentId}`;
}

export async function insertPassages(db: Db, agentId: number, entries: IndexEntry[]): Promise<void> {
  for (let first = 0; first < entries.length; first += ROWS_AT_ONCE) {
    await db.$executeRaw`
      INSERT INTO "Passage" ("agentId", leaf, start, "end", terms, name)
      SELECT ${agentId}, leaf, start, "end",
             to_tsvector('english', body) || setweight(to_tsvector('english', subject), 'A') || ${agentLexeme(agentId)}::tsvector,
             to_tsvector('english', name)
      FROM json_to_recordset(${JSON.stringify(entries.slice(first, first + ROWS_AT_ONCE))}::json)
        AS entry(leaf text, start int, "end" int, subject text, body text, name text)`;
  }
  // New entries wait in a list that every search reads from end to end, until a vacuum files them.
  await db.$executeRaw`
    SELECT gin_clean_pending_list('"Passage_terms_idx"'), gin_clean_pending_list('"Passage_name_idx"')`;
}

export async function deletePassages(db: Db, agentId: number, slugs: string[]): Promise<void> {
  await db.$executeRaw`DELETE FROM "Passage" WHERE "agentId" = ${agentId} AND leaf = ANY(${slugs}::text[])`;
}

export function countPassages(db: Db, agentId: number): Promise<number> {
  return db.passage.count({ where: { agentId } });
}
