import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { messageOf } from "../../schema/errors";

// Prisma's own runner needs a native engine that many users cannot download. This one keeps the same table, checksums
// and lock, so `prisma migrate` still accepts the database.

const PRISMA_LOCK_ID = 72707369;
const OLDEST_POSTGRES = 15;
const CONNECT_TIMEOUT_MS = 10_000;

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export type Migration = { name: string; script: string; checksum: string };

export function readMigrations(folder: string): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return names.sort().map((name) => {
    const script = readFileSync(join(folder, name, "migration.sql"), "utf8");
    return { name, script, checksum: createHash("sha256").update(script).digest("hex") };
  });
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails the query in hand, which reports it.
  client.on("error", () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    const cause = messageOf(error) || "connection refused";
    throw new Error(`Cannot reach the database at ${client.host}:${client.port} (${cause}). Check DATABASE_URL.`);
  }
}

async function requireSupportedServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding",
  );
  const { major = 0, encoding = "" } = rows[0] ?? {};
  if (major < OLDEST_POSTGRES) throw new Error(`The database is Postgres ${major}; use ${OLDEST_POSTGRES} or later.`);
  if (encoding !== "UTF8") throw new Error(`The database's encoding is ${encoding}; create it with ENCODING 'UTF8'.`);
}

async function pendingMigrations(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL",
  );
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Error(`The database is newer than this Mind page (it has ${name}). Upgrade Mind page.`);
    if (known.checksum !== checksum)
      throw new Error(`Migration ${name} differs from the one applied. Reinstall Mind page.`);
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

async function apply(client: pg.Client, { name, script, checksum }: Migration): Promise<void> {
  await client.query("BEGIN");
  try {
    await client.query(script);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), checksum, name],
    );
    await client.query("COMMIT");
  } catch (error) {
    throw new Error(`Migration ${name} failed and changed nothing: ${messageOf(error)}`);
  }
}

/** Brings a database up to date. Several processes may call it at once. */
export async function migrate(url: string, folder: string): Promise<void> {
  const client = await connect(url);
  try {
    await requireSupportedServer(client);
    await client.query("SELECT pg_advisory_lock($1)", [PRISMA_LOCK_ID]);
    await client.query(CREATE_LEDGER);
    for (const migration of await pendingMigrations(client, readMigrations(folder))) await apply(client, migration);
  } finally {
    await client.end();
  }
}
