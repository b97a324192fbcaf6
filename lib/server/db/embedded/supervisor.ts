import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../schema/errors";
import { log } from "../../log";

export type ChildMessage = { state: "created" | "ready" } | { state: "failed"; reason: string };
export type EmbeddedDatabase = { url: string; stop: () => Promise<void> };

/** A longer path is silently cut, which could put the socket outside its private folder. */
const LONGEST_SOCKET_PATH = 100;
const RESTART_PAUSE_MS = 500;

function firstWord(child: ChildProcess): Promise<ChildMessage> {
  return new Promise((resolve) => {
    child.once("message", resolve);
    child.once("exit", (code, signal) => resolve({ state: "failed", reason: `it ended with ${signal ?? code}` }));
  });
}

async function launch(script: string, folder: string, socket: string): Promise<ChildProcess> {
  const child = fork(script, [folder, socket], { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const message = await firstWord(child);
  if (message.state === "failed") throw new Error(`The database in ${folder} did not open: ${message.reason}.`);
  return message.state === "ready" ? child : launch(script, folder, socket);
}

/** Runs PGlite in a child process, so that a long query cannot stall the web server, and restarts it if it dies. */
export async function startEmbeddedDatabase(script: string, folder: string): Promise<EmbeddedDatabase> {
  // The socket has no password. Its folder's mode, 0700, is what keeps other users out.
  const socketFolder = mkdtempSync(join(tmpdir(), "mindpage-"));
  const socket = join(socketFolder, ".s.PGSQL.5432");
  if (Buffer.byteLength(socket) > LONGEST_SOCKET_PATH) {
    throw new Error(`The temporary folder's path is too long for a socket (${tmpdir()}). Set TMPDIR to a shorter one.`);
  }

  let child = await launch(script, folder, socket);
  let stopping = false;

  async function restart(): Promise<void> {
    while (!stopping) {
      try {
        child = await launch(script, folder, socket);
        child.once("exit", onExit);
        return log("The embedded database is back.");
      } catch (error) {
        log(messageOf(error));
        await sleep(RESTART_PAUSE_MS);
      }
    }
  }

  function onExit(): void {
    if (stopping) return;
    log("The embedded database stopped unexpectedly. Restarting it.");
    void restart();
  }

  child.once("exit", onExit);
  return {
    url: `postgres://postgres@/postgres?host=${encodeURIComponent(socketFolder)}`,
    async stop() {
      stopping = true;
      if (!child.connected) return;
      child.disconnect();
      await once(child, "exit");
    },
  };
}
