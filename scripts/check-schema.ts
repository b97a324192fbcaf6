// Fails if the database that the migrations build differs from the one that the Prisma schema describes.

import { readMigrations } from "../lib/server/db/migrate";
import { MIGRATIONS_FOLDER, scratchDatabase, sqlSince } from "./schema-engine";

const CATALOGUE = `
  SELECT concat_ws(' ', c.relname, attname, format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid)) AS entry
  FROM pg_attribute JOIN pg_class c ON c.oid = attrelid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE c.relnamespace = 'public'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
  UNION SELECT enumtypid::regtype || ' ' || enumlabel FROM pg_enum`;

const scratch = await scratchDatabase();

async function catalogueAfter(scripts: string[]): Promise<string[]> {
  await scratch.exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  for (const script of scripts) await scratch.exec(script);
  return (await scratch.query<{ entry: string }>(CATALOGUE)).rows.map(({ entry }) => entry);
}

const described = await catalogueAfter([(await sqlSince([], scratch)) ?? ""]);
const built = await catalogueAfter(readMigrations(MIGRATIONS_FOLDER).map(({ script }) => script));
const drift = [
  ...described.filter((entry) => !built.includes(entry)).map((entry) => `only in the schema: ${entry}`),
  ...built.filter((entry) => !described.includes(entry)).map((entry) => `only in the migrations: ${entry}`),
];
console.log(drift.join("\n") || "The migrations build what the schema describes.");
process.exit(drift.length > 0 ? 1 : 0);
