import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import open from "open";
import { type Connection, createRequester } from "../client/request";
import { newSecret } from "../server/auth/secrets";
import { newTicket } from "../server/auth/ticket";
import { holdLock, isLocked } from "../server/file-lock";
import { publishFollower } from "../server/follower";
import { launch } from "../server/launch";
import { findServer } from "./connect";
import { type DataFolder, dataFolder, readIfPresent, usualDataRoot, writeWhole } from "./data-folder";
import { checkAgentFlag, readablePath } from "./import/paths";
import { beginFollowing } from "./sources/begin";
import { ServerFollower } from "./sources/follower";
import { print, warn } from "./terminal";

export type ServeOptions = {
  port: number;
  host: string;
  dataDir?: string;
  agent?: string;
  open?: boolean;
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

function startFollower(folder: DataFolder, server: Connection): ServerFollower {
  const follower = new ServerFollower(folder, server);
  publishFollower(follower);
  return follower;
}

/** Catches up with what is followed, serves the commands that found no server, and ends with the last of them. */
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
      await startFollower(folder, { url, token }).follow.round();
    },
  });
}

/** The server of this data folder, if one is running. */
async function runningServer({ urlFile, tokenFile }: DataFolder): Promise<Required<Connection> | undefined> {
  const [url, token] = [readIfPresent(urlFile), readIfPresent(tokenFile)];
  if (!url || !token) return undefined;
  const answer = createRequester({ url, token })("GET /api/v1/found-logs", {});
  return answer.then(
    () => ({ url, token }),
    () => undefined,
  );
}

async function start(folder: DataFolder, options: ServeOptions): Promise<Required<Connection>> {
  const { port, host, demo, dev = false } = options;
  const database = await databaseOf(folder);
  const token = operatorTokenFor(folder);
  let follower: ServerFollower | undefined;
  const server = await launch({
    host,
    port,
    dev,
    packageRoot: PACKAGE_ROOT,
    database,
    dataDir: folder.root === usualDataRoot() ? undefined : folder.root,
    operatorToken: token,
    publicUrl: publicUrl(),
    hasUpkeep: true,
    onListening(url) {
      writeWhole(folder.urlFile, url);
      follower = startFollower(folder, { url, token });
    },
    async onFirstContact(url) {
      await createRequester({ url, token })("POST /api/v1/first-start", { body: { demo } });
    },
  });
  if ("url" in database) writeWhole(folder.postgresMark, "");
  else rmSync(folder.postgresMark, { force: true });
  follower?.start();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      follower?.follow.stop();
      void server.stop().then(() => process.exit());
    });
  }
  print(`Mind page is running. Data: ${"url" in database ? "the Postgres server in DATABASE_URL" : folder.root}`);
  return { url: server.url, token };
}

export async function serve(given: string[], options: ServeOptions): Promise<void> {
  const paths = [...new Set(given.map(readablePath))];
  checkAgentFlag(options.agent);
  if (options.agent && paths.length === 0) throw new Error("--agent names the agent of a path. Give one too.");
  const folder = dataFolder(options.dataDir);
  mkdirSync(folder.root, { recursive: true, mode: 0o700 });
  if (options.standIn) return standIn(folder);

  const opens = options.open ?? (process.stdout.isTTY && !options.dev);
  const running = paths.length > 0 || opens ? await runningServer(folder) : undefined;
  if (running) print(`Mind page is already running, at ${running.url}.`);
  const server = running ?? (await start(folder, { ...options, demo: options.demo && paths.length === 0 }));
  const [agent, other] = paths[0] ? await beginFollowing(folder, createRequester(server), paths, options.agent) : [];

  const next = agent && !other ? `&next=/agents/${agent}` : "";
  const linkWith = (token: string): string =>
    `${publicUrl() ?? server.url}/auth?token=${encodeURIComponent(token)}${next}`;
  print("", `  Sign in: ${linkWith(server.token)}`, "");
  if (running && paths[0] && !agent) process.exitCode = 1;
  // Where there is no browser, the link above is all that is needed.
  if (opens) (await open(linkWith(newTicket(server.token, Date.now())))).on("error", () => {});
}
