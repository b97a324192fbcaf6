// Files and folders on this machine, as the importers take them.
import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, sep } from "node:path";
import type { Item, LogFile, Root } from "../../importers/plan/folder";
import { messageOf } from "../../schema/errors";
import { SOURCE_NAME_LENGTH } from "../../schema/imports/source";
import { linesInGit, overwrittenInGit, repositoryAt, versionsInGit } from "./git";
import { readBytes } from "./read-bytes";

/** A followed file that has been still for this long is taken to be whole, though its last line has no end. */
export const SETTLING_MS = 10_000;

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

function orReason<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return `cannot be read (${(error as NodeJS.ErrnoException).code ?? messageOf(error)})`;
  }
}

export function fileAt(path: string, isFollowed = false): LogFile | string {
  const stats = orReason((): Stats => statSync(path));
  if (typeof stats === "string") return stats;
  if (!stats.isFile()) return "not a plain file";
  const { size } = stats;
  const isGrowing = isFollowed && Date.now() - stats.mtimeMs < SETTLING_MS;
  return {
    path: withSlashes(path),
    size,
    stamp: `${size}:${stats.mtimeMs}:${stats.ctimeMs}${isGrowing && /\.[ct]sv$|\.txt$/i.test(path) ? " growing" : ""}`,
    writtenAt: stats.birthtime,
    isGrowing,
    open: (start = 0) => readBytes(path, start, size),
    history: () => linesInGit(path),
    versions: () => versionsInGit(path),
    overwritten: () => overwrittenInGit(path),
  };
}

/** No link is followed: what one points to within the folder is found where it lies, and the rest is not the agent's. */
function whyNotFollowed(link: string, top: string): string {
  const target = orReason(() => ({ path: realpathSync(link) }));
  if (typeof target === "string") return "a link that loops or leads nowhere";
  if ((realpathSync(dirname(link)) + sep).startsWith(target.path + sep)) return "a link that loops";
  return (target.path + sep).startsWith(top + sep)
    ? "a link to what is read where it lies"
    : "a link that leaves the folder";
}

function itemsIn(folder: string, top: string, isFollowed: boolean): Item[] | string {
  const entries = orReason(() => readdirSync(folder, { withFileTypes: true }));
  if (typeof entries === "string") return entries;
  return entries.map((entry): Item => {
    const { name } = entry;
    const path = `${folder}/${name}`;
    if (entry.isDirectory())
      return {
        name,
        kind: "folder",
        items: async () => itemsIn(path, top, isFollowed),
        repository: () => repositoryAt(path),
      };
    const isLink = entry.isSymbolicLink();
    return {
      name,
      isLink,
      kind: "file",
      open: async () => (isLink ? whyNotFollowed(path, top) : fileAt(path, isFollowed)),
    };
  });
}

/** `path` is absolute. */
export function rootAt(path: string, isFollowed = false): Root {
  const shown = path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
  const named = { name: basename(path), path: withSlashes(path), source: shown.slice(-SOURCE_NAME_LENGTH) };
  return statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? {
        ...named,
        kind: "folder",
        items: async () => itemsIn(named.path, realpathSync(path), isFollowed),
        repository: () => repositoryAt(path),
      }
    : { ...named, kind: "file", open: async () => fileAt(path, isFollowed) };
}
