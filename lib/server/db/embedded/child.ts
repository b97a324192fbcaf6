// The embedded database's own process: `node child.js FOLDER SOCKET`. It lives as long as its parent does.

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { messageOf } from "../../../schema/errors";
import { holdLock } from "../../file-lock";
import { createDatabase, isCreated, openDatabase } from "./open";
import type { ChildMessage } from "./supervisor";

const LOCK_RETRY_MS = 100;

function tellParent(message: ChildMessage): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

async function run(folder: string, socket: string): Promise<void> {
  const orphaned = new Promise((resolve) => process.once("disconnect", resolve));
  // The child of a parent that was killed may still be closing, and two writers on one folder lose rows.
  while (!holdLock(`${folder}.lock`)) {
    if (!process.connected) return;
    await sleep(LOCK_RETRY_MS);
  }
  if (!isCreated(folder)) {
    // Creation takes twice the memory of serving, and WebAssembly never gives memory back: a fresh child takes over.
    await createDatabase(folder);
    return tellParent({ state: "created" });
  }

  const db = await openDatabase(folder);
  rmSync(socket, { force: true });
  const server = new PGLiteSocketServer({ db, path: socket });
  await server.start();
  await tellParent({ state: "ready" });
  if (process.connected) await orphaned;
  await server.stop();
  await db.close();
  rmSync(dirname(socket), { recursive: true, force: true });
}

// Ctrl-C reaches the whole process group. The parent finishes its requests first, and then lets go of us.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

const [folder = "", socket = ""] = process.argv.slice(2);
await run(folder, socket).catch((error: unknown) => tellParent({ state: "failed", reason: messageOf(error) }));
process.exit();
