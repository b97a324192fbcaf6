import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRequester } from "../client/request";
import { newSecret } from "../server/auth/secrets";
import { holdLock, isLocked } from "../server/file-lock";
import { launch } from "../server/launch";
import { findServer } from "./connect";
import { type DataFolder, dataFolder, readIfPresent, usualDataRoot, writeWhole } from "./data-folder";
import { print, warn } from "./terminal";

export type ServeOptions = {
  port: number;
  host: string;
  dataDir?: string;
  demo: boolean;
  dev?: boolean;
  standIn?: boolean;
};

/** This file is bundled into `dist`. */
const PACKAGE_ROOT = dirname(import.meta.dirname);

const LOCK_POLL_MS = 100;
/** A stand-in whose last command has just ended has yet to notice. */
const HANDOVER_MS = 1000;

/** A token from the environment is saved as well, so that the other commands on this machine find it. */
function operatorTokenFor({ tokenFile }: DataFolder): string {
  const saved = readIfPresent(tokenFile);
  const token = process.env.MINDPAGE_OPERATOR_TOKEN?.trim() || saved || newSecret("mpo_");
  if (token !== saved) writeWhole(tokenFile, token);
  return token;
}

function publicUrl(): string | null {
  const url = process.env.MINDPAGE_PUBLIC_URL;
  if (!url) return null;
  if (/^https?:\/\/[^/]+\/?$/.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Error(
    `MINDPAGE_PUBLIC_URL must be an address with no path, such as https://mind.example.org, not "${url}".`,
  );
}

/** Waits for a stand-in to leave. False if another server has the database. */
async function takeDatabase({ lockFile, commandsLock }: DataFolder): Promise<boolean> {
  let [givesUpAt, isTold] = [Date.now() + HANDOVER_MS, false];
  for (; !holdLock(lockFile); await sleep(LOCK_POLL_MS)) {
    if (isLocked(commandsLock)) {
      if (!isTold) warn("Waiting for another mindpage command, which has the database open…");
      [givesUpAt, isTold] = [Date.now() + HANDOVER_MS, true];
    }
    if (Date.now() > givesUpAt) return false;
  }
  return true;
}

async function databaseOf(folder: DataFolder): Promise<{ url: string } | { folder: string }> {
  const url = process.env.DATABASE_URL;
  if (url && !/^postgres(ql)?:\/\//.test(url))
    throw new Error("DATABASE_URL must begin with postgres://. Unset it to use the embedded database.");
  if (url) return { url };
  if (!(await takeDatabase(folder))) {
    throw new Error(
      `Mind page is already running on ${folder.root}. Stop it, or choose another folder with --data-dir.`,
    );
  }
  if (!existsSync(folder.database)) print("Creating the database…");
  return { folder: folder.database };
}

/** Serves the commands that found no server, and ends with the last of them. */
async function standIn(folder: DataFolder): Promise<void> {
  if (!holdLock(folder.lockFile)) return;
  // It keeps the lock as it goes, so a command that comes now waits, and then starts another.
  setInterval(() => holdLock(folder.commandsLock) && process.exit(), LOCK_POLL_MS);
  process.once("exit", () => rmSync(folder.standInUrlFile, { force: true }));
  const token = operatorTokenFor(folder);
  await launch({
    host: "127.0.0.1",
    port: 0,
    dev: false,
    packageRoot: PACKAGE_ROOT,
    database: { folder: folder.database },
    operatorToken: token,
    // Links must lead to the server that the operator starts next.
    publicUrl: publicUrl() ?? findServer({ dataDir: folder.root }).url,
    hasUpkeep: false,
    onListening: (url) => writeWhole(folder.standInUrlFile, url),
    async onFirstContact(url) {
      await createRequester({ url, token })("POST /api/v1/first-start", { body: { demo: false } });
    },
  });
}

export async function serve({ port, host, dataDir, demo, dev = false, ...options }: ServeOptions): Promise<void> {
  const folder = dataFolder(dataDir);
  mkdirSync(folder.root, { recursive: true, mode: 0o700 });
  if (options.standIn) return standIn(folder);
  const database = await databaseOf(folder);
  const operatorToken = operatorTokenFor(folder);
  const origin = publicUrl();

  const server = await launch({
    host,
    port,
    dev,
    packageRoot: PACKAGE_ROOT,
    database,
    dataDir: folder.root === usualDataRoot() ? undefined : folder.root,
    operatorToken,
    publicUrl: origin,
    hasUpkeep: true,
    onListening: (url) => writeWhole(folder.urlFile, url),
    async onFirstContact(url) {
      await createRequester({ url, token: operatorToken })("POST /api/v1/first-start", { body: { demo } });
    },
  });
  if ("url" in database) writeWhole(folder.postgresMark, "");
  else rmSync(folder.postgresMark, { force: true });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => void server.stop().then(() => process.exit()));

  print(
    `Mind page is running. Data: ${"url" in database ? "the Postgres server in DATABASE_URL" : folder.root}`,
    "",
    `  Sign in: ${origin ?? server.url}/auth?token=${encodeURIComponent(operatorToken)}`,
    "",
  );
}
