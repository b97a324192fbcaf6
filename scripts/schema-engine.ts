// Prisma's schema engine as WebAssembly, over a scratch database, so that no native download is needed.

import { readdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";

export const SCHEMA_FOLDER = "prisma/schema";
export const MIGRATIONS_FOLDER = "prisma/migrations";

export type SchemaFile = { path: string; content: string };
type Bindings = { SchemaEngine: typeof SchemaEngine; __wbg_set_wasm: (exports: WebAssembly.Exports) => void };

function currentSchema(): SchemaFile[] {
  const paths = readdirSync(SCHEMA_FOLDER).map((name) => `${SCHEMA_FOLDER}/${name}`);
  return paths.map((path) => ({ path, content: readFileSync(path, "utf8") }));
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const entry = import.meta.resolve("@prisma/schema-engine-wasm");
  const bindings: Bindings & WebAssembly.ModuleImports = await import(new URL("schema_engine_bg.js", entry).href);
  const wasm = readFileSync(new URL("schema_engine_bg.wasm", entry));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

/** The SQL that leads from `earlier` (no files: an empty database) to the current schema; null if they are alike. */
export async function sqlSince(earlier: SchemaFile[], scratch: PGlite): Promise<string | null> {
  // The engine insists on a connection, although this diff never uses it.
  const server = new PGLiteSocketServer({ db: scratch, host: "127.0.0.1", port: 0 });
  await server.start();
  const adapter = new PrismaPg({ connectionString: `postgres://postgres@${server.getServerConn()}/postgres`, max: 1 });
  const files = currentSchema();
  const datamodels = files.map(({ path, content }): [string, string] => [path, content]);
  const engine = await (await loadEngine()).new({ datamodels }, () => {}, bindMigrationAwareSqlAdapterFactory(adapter));
  const { exitCode, stdout } = await engine.diff({
    from: earlier.length > 0 ? { tag: "schemaDatamodel", files: earlier } : { tag: "empty" },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? null);
}

export function scratchDatabase(): Promise<PGlite> {
  return PGlite.create();
}
