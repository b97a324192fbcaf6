import { PrismaPg } from "@prisma/adapter-pg";
import { processWide } from "../process-wide";
import { settings } from "../settings";
import { Prisma, PrismaClient } from "./generated/client";

/** The database, or a transaction on it. */
export type Db = Prisma.TransactionClient;
export type Sql = Prisma.Sql;

// Pages and routes each bundle a copy of Prisma, and a client takes only its own copy's SQL fragments for SQL.
const shared = processWide("prisma module", () => ({ Prisma, PrismaClient }));

export const { sql, join, raw } = shared.Prisma;

const SERVER_POOL_SIZE = 10;
/** With one connection, a request may have to wait its turn behind a large one. */
const PATIENCE_MS = 120_000;

function createClient(): PrismaClient {
  const { databaseUrl, embedded } = settings();
  const pool = {
    connectionString: databaseUrl,
    // Connections to the embedded database would share one session, and read each other's results.
    max: embedded ? 1 : SERVER_POOL_SIZE,
    idleTimeoutMillis: embedded ? 0 : undefined,
    options: "-c TimeZone=UTC -c jit=off",
  };
  return new shared.PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  });
}

function client(): PrismaClient {
  return processWide("prisma", createClient);
}

/** Never call this inside a transaction: on the embedded database it would wait for the connection that is in use. */
export function database(): Db {
  return client();
}

export function inTransaction<Result>(work: (tx: Db) => Promise<Result>): Promise<Result> {
  return client().$transaction(work);
}

export async function pingDatabase(): Promise<void> {
  await client().$queryRaw`SELECT 1`;
}

export function disconnectDatabase(): Promise<void> {
  return client().$disconnect();
}

/** A table or column name. Only for names that come from our own code or from the database's catalogue. */
export function identifier(name: string): Sql {
  return raw(`"${name.replaceAll('"', '""')}"`);
}

/** The conditions that are given, joined by AND. */
export function allOf(conditions: (Sql | false | undefined | "")[]): Sql {
  return join([sql`TRUE`, ...conditions.filter((condition) => typeof condition === "object")], " AND ");
}
