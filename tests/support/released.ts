import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { ROOT } from "./scratch";

export const RELEASED = join(ROOT, "tests/fixtures/released");

/** What each format version stored and promised, as `freeze-release.ts` wrote it. */
export function releases() {
  return readdirSync(RELEASED).map((version) => ({
    version,
    read: (name: string) => brotliDecompressSync(readFileSync(join(RELEASED, version, `${name}.br`))),
  }));
}

export function exportedRows(text: string) {
  return text
    .trim()
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));
}
