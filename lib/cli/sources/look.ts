// Whether anything changed under some paths. Asking costs a few microseconds a file, holds no watch on any, and works on
// network drives and in containers, which report no changes.

import { createHash, type Hash } from "node:crypto";
import { accessSync, constants, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { DEPENDENCIES } from "../../importers/plan/conventions";

export type Sight = {
  fingerprint: string;
  /** The paths that cannot be read at all, each with the system's code, or `EMPTY` for a folder with nothing in it. */
  faults: [path: string, code: string][];
};

/** A commit, a pull or a change of branch touches one of these. */
const SIGNS_OF_A_COMMIT = ["HEAD", "logs/HEAD", "packed-refs", "refs/heads"];
/** Reading a database touches its shared memory. */
const IGNORED = /^target$|-shm$/;

function note(hash: Hash, path: string, stats: Stats | undefined): void {
  // A reader may leave a database an empty write-ahead log.
  if (stats && (stats.size > 0 || !path.endsWith("-wal")))
    hash.update(`${path}\0${stats.size}:${stats.mtimeMs}:${path.endsWith("-wal") || stats.ctimeMs}\0`);
}

function noteFolder(hash: Hash, folder: string, ownFolder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (path === ownFolder || DEPENDENCIES.test(entry.name) || IGNORED.test(entry.name)) continue;
    try {
      if (!entry.isDirectory()) note(hash, path, lstatSync(path));
      else if (entry.name !== ".git") noteFolder(hash, path, ownFolder);
      else
        for (const sign of SIGNS_OF_A_COMMIT) note(hash, sign, statSync(`${path}/${sign}`, { throwIfNoEntry: false }));
    } catch {
      hash.update(`${path}\0closed\0`);
    }
  }
}

/** `ownFolder` is the data folder, which every reading changes. */
export function look(paths: string[], ownFolder: string): Sight {
  const hash = createHash("sha256");
  const faults: Sight["faults"] = [];
  for (const path of paths) {
    try {
      accessSync(path, constants.R_OK);
      const stats = statSync(path);
      if (!stats.isDirectory()) {
        note(hash, path, stats);
        // A database's changes go to its write-ahead log first.
        note(hash, `${path}-wal`, statSync(`${path}-wal`, { throwIfNoEntry: false }));
      } else if (readdirSync(path).length === 0) faults.push([path, "EMPTY"]);
      else noteFolder(hash, path, ownFolder);
    } catch (error) {
      faults.push([path, (error as NodeJS.ErrnoException).code ?? "EIO"]);
    }
  }
  return { fingerprint: hash.update(JSON.stringify([paths, faults])).digest("base64url"), faults };
}
