import { statSync } from "node:fs";
import { resolve } from "node:path";
import { sort } from "d3-array";
import glob from "fast-glob";
import type { Log } from "../../importers/log";
import { birthOrder } from "../../importers/transcript/first-copies";
import { readBytes } from "./read-bytes";

export type FoundLog = Log & {
  /** The file or folder that the operator named. */
  root: string;
  size: number;
  /** Changes whenever the content does. */
  stamp: string;
};

const LOG_FILES = [
  "**/*.{jsonl,ndjson,json,csv,tsv,pb}{,.gz,.zst}",
  "**/*.jsonl.{reset,deleted}.*",
  "**/openclaw-agent.sqlite",
];
/** Beside transcripts lie their metadata, saved tool output and copies. */
const NOT_LOGS = [
  "**/{node_modules,.git,tool-results}/**",
  "**/{*.meta.json,sessions-index.json,*.checkpoint.*.jsonl,*.trajectory.jsonl}",
];

export function filesUnder(root: string): string[] {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [root] : [];
  const options = { cwd: root, ignore: NOT_LOGS, dot: true, caseSensitiveMatch: false, suppressErrors: true };
  return glob
    .sync(LOG_FILES, { ...options, onlyFiles: false, followSymbolicLinks: false })
    .map((path) => resolve(root, path));
}

/** Every file under the roots that may be a log, oldest first. */
export function findLogs(roots: string[]): FoundLog[] {
  const rootOf = new Map(roots.flatMap((root) => filesUnder(root).map((path) => [path, root] as const)));
  const files = [...rootOf].flatMap(([path, root]) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? { path, root: roots.includes(path) ? path : root, stats } : [];
  });
  return sort(files, ({ path, stats }) => birthOrder(path, stats.birthtime)).map(({ path, root, stats }) => ({
    path,
    root,
    size: stats.size,
    stamp: `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`,
    open: (start = 0) => readBytes(path, start, stats.size),
  }));
}
