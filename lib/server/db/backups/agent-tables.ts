import { type Db, identifier, join, sql } from "../client";

/** Credentials never leave, and what is derived or sampled is made again. Every other table with an `agentId` is exported. */
const NOT_EXPORTED = [
  "AgentKey",
  "Share",
  "DayTally",
  "StaleDay",
  "LongSession",
  "Job",
  "Passage",
  "Standing",
  "HomeSample",
];

export type AgentTable = {
  name: string;
  /** Without `agentId` and generated columns. */
  columns: string[];
  /** The primary key, without `agentId`. */
  key: string[];
  /** Columns numbered by a sequence. */
  serials: string[];
};

export type TableRow = Record<string, unknown>;

/** Read from the database's catalogue, so that a new table cannot be forgotten. */
export function findAgentTables(db: Db): Promise<AgentTable[]> {
  return db.$queryRaw`
    SELECT c.relname::text AS name,
      array_agg(a.attname::text ORDER BY a.attnum) AS columns,
      COALESCE(array_agg(a.attname::text ORDER BY array_position(k.conkey, a.attnum)) FILTER (WHERE a.attnum = ANY(k.conkey)), '{}') AS key,
      COALESCE(array_agg(a.attname::text) FILTER (WHERE pg_get_serial_sequence(c.oid::regclass::text, a.attname) IS NOT NULL), '{}') AS serials
    FROM pg_class c
    JOIN pg_constraint k ON k.conrelid = c.oid AND k.contype = 'p'
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = '' AND a.attname <> 'agentId'
    WHERE c.relnamespace = quote_ident(current_schema())::regnamespace AND c.relname <> ALL(${NOT_EXPORTED}::name[])
      AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'agentId')
    GROUP BY c.relname ORDER BY c.relname`;
}

/** Adds the rows that are missing, and returns their keys. A column that the export predates takes its default. */
export async function restoreRows(db: Db, agentId: number, table: AgentTable, rows: TableRow[]): Promise<TableRow[]> {
  const name = identifier(table.name);
  const given = table.columns.filter((column) => column === table.key[0] || rows.some((row) => column in row));
  const columns = join(given.map(identifier));
  const created = await db.$queryRaw<TableRow[]>`
    INSERT INTO ${name} ("agentId", ${columns})
    SELECT ${agentId}, ${columns} FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(rows)}::json)
    ON CONFLICT DO NOTHING RETURNING ${join(["agentId", ...table.key].map(identifier))}`;
  for (const serial of table.serials) {
    // Restored rows keep their order of arrival, and whatever comes next must arrive after them.
    const highest = Math.max(1, ...rows.map((row) => Number(row[serial] ?? 0)));
    const sequence = sql`pg_get_serial_sequence(quote_ident(${table.name}), ${serial})`;
    await db.$executeRaw`SELECT setval(${sequence}, ${highest}::bigint) WHERE nextval(${sequence}) < ${highest}::bigint`;
  }
  return created;
}

export async function holdsAnything(db: Db, agentId: number, tables: AgentTable[]): Promise<boolean> {
  const checks = tables.map(({ name }) => sql`EXISTS (SELECT FROM ${identifier(name)} WHERE "agentId" = ${agentId})`);
  const [{ found }] = await db.$queryRaw<[{ found: boolean }]>`SELECT ${join(checks, " OR ")} AS found`;
  return found;
}
