// The import cache on disk: a header, and then a line for each thousand notes, since a large home's don't fit one string.
import { createReadStream } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { emptyCache, type ImportCache } from "../../importers/pipeline/cache";
import type { ImportMemory } from "../../schema/imports/imports";
import { dataFolder } from "../data-folder";

/** Raise this when the file's own shape changes. A change to a reader raises its format's revision. */
const VERSION = 4;
const NOTES_TO_A_LINE = 1000;

/** One stored agent at one moment. An agent that is deleted and made again, or is on another server, is another. */
export type AgentState = Pick<ImportMemory, "instance" | "revision" | "undone">;

type Header = Omit<AgentState, "instance"> & { version: number };
type Line = [part: keyof ImportCache, notes: [string, never][]];

function fileOf({ instance }: AgentState, dataDir?: string): string {
  return join(dataFolder(dataDir).root, "imports", `${encodeURIComponent(instance)}.json`);
}

/** A file that is missing, damaged or of another state is an empty cache. */
export async function loadCache(agent: AgentState, dataDir?: string): Promise<ImportCache> {
  const [cache, input] = [emptyCache(), createReadStream(fileOf(agent, dataDir))];
  let header: Header | undefined;
  try {
    for await (const line of createInterface({ input })) {
      const [part, notes]: Line = header ? JSON.parse(line) : ["entries", []];
      header ??= JSON.parse(line) as Header;
      // A revision that went back means a database restored from a backup.
      if (header.version !== VERSION || header.revision > agent.revision || header.undone !== agent.undone) break;
      for (const [path, note] of notes) cache[part].set(path, note);
    }
    return cache;
  } catch {
    return emptyCache();
  } finally {
    input.destroy();
  }
}

function* linesOf(header: Header, parts: [string, unknown[]][]): Generator<string> {
  yield `${JSON.stringify(header)}\n`;
  for (const [part, notes] of parts)
    for (let from = 0; from < notes.length; from += NOTES_TO_A_LINE)
      yield `${JSON.stringify([part, notes.slice(from, from + NOTES_TO_A_LINE)])}\n`;
}

export async function saveCache(cache: ImportCache, agent: AgentState, dataDir?: string): Promise<void> {
  const file = fileOf(agent, dataDir);
  const draft = `${file}.${process.pid}`;
  const parts = Object.entries(cache).map(([part, notes]): [string, unknown[]] => [part, [...notes]]);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(draft, linesOf({ version: VERSION, revision: agent.revision, undone: agent.undone }, parts), {
    mode: 0o600,
  });
  await rename(draft, file);
}
