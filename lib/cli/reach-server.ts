// Before a command's first request. The embedded database belongs to one process, so commands that find no server
// share a stand-in for it, which ends with the last of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../client/request";
import { type ConnectOptions, connect, turnToStandIn, UnreachableError } from "./connect";
import { type DataFolder, dataFolder, readIfPresent } from "./data-folder";
import { serveAsTyped, warn } from "./terminal";

/** A server that was started in the same breath has yet to take its port. */
const GRACE_MS = 3000;
/** How long whoever has the database may give no answer at all. */
const PATIENCE_MS = 60_000;
const POLL_MS = 100;

type Presence = "there" | "starting" | "absent";

export function noAgentYet({ dataDir }: ConnectOptions): Error {
  return new Error(`There is no agent yet. Add one with: ${serveAsTyped(dataDir)} PATH`);
}

/** Any other fault than its absence is the caller's to meet. */
async function presenceOfServer(options: ConnectOptions): Promise<Presence> {
  const answer = await connect(options)("GET /api/health", {}).catch((error: unknown) => error);
  if (answer instanceof UnreachableError) return "absent";
  return answer instanceof ApiError && answer.status === 503 && answer.message.includes("is starting")
    ? "starting"
    : "there";
}

/** Waits while the server says that it is starting, as it does during a migration. */
async function serverStarted(options: ConnectOptions, graceMs = GRACE_MS): Promise<boolean> {
  const graceEnds = Date.now() + graceMs;
  for (let isTold = false; ; await sleep(POLL_MS)) {
    // A starting server writes its address and token anew.
    const presence = await presenceOfServer(options);
    if (presence === "there") return true;
    if (presence === "absent" && (isTold || Date.now() >= graceEnds)) return false;
    if (presence === "starting" && !isTold) warn("Waiting for the server to start…");
    isTold ||= presence === "starting";
  }
}

/** Settles when the stand-in ends, which it does at once if another process has taken the database. */
async function runStandIn({ root }: DataFolder): Promise<void> {
  // This file is bundled into `dist`. In its own process group, the stand-in outlasts Ctrl-C to one of its commands.
  const child = spawn(process.execPath, [join(import.meta.dirname, "mindpage.js"), "serve", "--stand-in"], {
    env: { ...process.env, MINDPAGE_DATA_DIR: root },
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let said = "";
  (child.stderr as Socket).unref().on("data", (chunk) => (said += chunk));
  child.unref();
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(said.trim().replace(/^mindpage: /, "") || `The database in ${root} did not open.`);
}

async function reachStandIn(folder: DataFolder, options: ConnectOptions): Promise<void> {
  const { holdLock, isLocked } = await import("../server/file-lock");
  mkdirSync(folder.root, { recursive: true, mode: 0o700 });
  while (!holdLock(folder.commandsLock, { shared: true })) await sleep(POLL_MS);
  let running: Promise<void> | undefined;
  for (let givesUpAt = Date.now() + PATIENCE_MS; Date.now() < givesUpAt; ) {
    // A `serve` may have come first.
    for (const url of [readIfPresent(folder.standInUrlFile), undefined]) {
      turnToStandIn(url);
      const presence = await presenceOfServer(options);
      if (presence === "there") return;
      if (presence === "starting") givesUpAt = Date.now() + PATIENCE_MS;
    }
    if (!running && !isLocked(folder.lockFile)) {
      running = runStandIn(folder).then(() => {
        running = undefined;
      });
    }
    await Promise.race([sleep(POLL_MS), ...(running ? [running] : [])]);
  }
}

/** With `mayCreate`, a data folder that has no database gets one. */
export async function reachServer(options: ConnectOptions, { mayCreate = false } = {}): Promise<void> {
  const folder = dataFolder(options.dataDir);
  const isNew = ![folder.database, folder.tokenFile, folder.urlFile].some(existsSync);
  // These are meant for a server with another database, such as one in a container.
  const isEmbedded = isNew
    ? !process.env.MINDPAGE_TOKEN && !process.env.DATABASE_URL
    : !existsSync(folder.postgresMark) && existsSync(folder.lockFile);
  if (process.env.MINDPAGE_URL || !isEmbedded) return void (await serverStarted(options));
  if (isNew && !mayCreate) throw noAgentYet(options);
  if (!isNew && (await serverStarted(options, 0))) return;
  if (process.stderr.isTTY) warn("No server is running. Opening the database…");
  await reachStandIn(folder, options);
}
