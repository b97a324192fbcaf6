import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { plainName } from "../../importers/log";

/** The rotated copies of a named log that were written to after `since`, and so may end in lines that were not read. */
export function rotatedSince(path: string, since: number): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
  return readdirSync(dirname(path))
    .filter((name) => name !== basename(path) && plainName(name) === basename(path))
    .map((name) => join(dirname(path), name))
    .filter((copy) => (statSync(copy, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since);
}
