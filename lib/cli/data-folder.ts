import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";

export type DataFolder = {
  root: string;
  database: string;
  /** Held by the server of the embedded database for as long as it runs. */
  lockFile: string;
  tokenFile: string;
  /** Where the running server listens, so that the other commands need no settings. */
  urlFile: string;
  /** It is there if the last server used a Postgres server, and so the embedded database is not the one in use. */
  postgresMark: string;
  /** Shared by the commands that need a stand-in for the server. */
  commandsLock: string;
  standInUrlFile: string;
  followingFile: string;
};

export function usualDataRoot(): string {
  return envPaths("mindpage", { suffix: "" }).data;
}

export function dataFolder(chosen?: string): DataFolder {
  const root = resolve(chosen || process.env.MINDPAGE_DATA_DIR || usualDataRoot());
  return {
    root,
    database: resolve(root, "database"),
    lockFile: resolve(root, "serve.lock"),
    tokenFile: resolve(root, "operator-token"),
    urlFile: resolve(root, "server-url"),
    postgresMark: resolve(root, "uses-postgres"),
    commandsLock: resolve(root, "commands.lock"),
    standInUrlFile: resolve(root, "stand-in-url"),
    followingFile: resolve(root, "following.json"),
  };
}

export function readIfPresent(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
}

/** A reader, or a start after a kill, finds the old text or the new one. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `${text}\n`, { mode: 0o600, flush: true });
  renameSync(draft, file);
}
