// `npm run migration -- NAME` writes the SQL for the changes to the schema since the last commit that touched a
// migration. Commit the two together.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { MIGRATIONS_FOLDER, SCHEMA_FOLDER, type SchemaFile, scratchDatabase, sqlSince } from "./schema-engine";

function git(...args: string[]): string {
  return execFileSync("git", args, { encoding: "utf8" }).trim();
}

function schemaAtLastMigration(): SchemaFile[] {
  const commit = git("log", "-1", "--format=%H", "--", MIGRATIONS_FOLDER);
  const paths = commit ? git("ls-tree", "-r", "--name-only", commit, SCHEMA_FOLDER).split("\n") : [];
  return paths.map((path) => ({ path, content: git("show", `${commit}:${path}`) }));
}

const name = process.argv[2] ?? "";
if (!/^\w+$/.test(name)) throw new Error("Name the migration: npm run migration -- add_something");

const script = await sqlSince(schemaAtLastMigration(), await scratchDatabase());
if (script === null) {
  console.log("The schema has not changed.");
} else {
  const folder = `${MIGRATIONS_FOLDER}/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/migration.sql`, script);
  console.log(`Wrote ${folder}/migration.sql`);
}
process.exit();
