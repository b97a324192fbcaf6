import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../../schema/errors";
import { isLocked } from "../../server/file-lock";
import type { ConnectOptions } from "../connect";
import { type DataFolder, dataFolder, readIfPresent, writeWhole } from "../data-folder";
import { print, serveAsTyped, warn } from "../terminal";
import { serviceManager } from "./managers";
import type { Program } from "./units";

export type ServiceOptions = ConnectOptions & { port: number; host: string; dryRun?: boolean };

/** A service gets no shell's variables. It needs the server's settings, git, and where the harnesses keep their logs. */
const CARRIED =
  /^(?:PATH|DATABASE_URL|NODE_EXTRA_CA_CERTS|MINDPAGE_(?:OPERATOR_TOKEN|PUBLIC_URL|MODEL\w*)|XDG_DATA_HOME|CLAUDE_CONFIG_DIR|(?:CODEX|HERMES|OPENCLAW|GEMINI_CLI)_HOME|OPENCLAW_(?:PROFILE|STATE_DIR)|OPENCODE_DB|PI_CODING_AGENT_\w*DIR)$/;

function programFor({ port, host }: ServiceOptions, { root }: DataFolder): Program {
  // This file is bundled into `dist`.
  const script = join(import.meta.dirname, "mindpage.js");
  const carried = Object.entries(process.env).flatMap(([name, value]) =>
    value && CARRIED.test(name) ? [[name, value]] : [],
  );
  return {
    command: [process.execPath, script, "serve", "--port", String(port), "--host", host, "--data-dir", root],
    env: Object.fromEntries(carried),
  };
}

export function printUnit(options: ServiceOptions): void {
  print(
    ...serviceManager()
      .unitFor(programFor(options, dataFolder(options.dataDir)))
      .split("\n"),
  );
}

export function installService(options: ServiceOptions): void {
  const manager = serviceManager();
  const folder = dataFolder(options.dataDir);
  const unit = manager.unitFor(programFor(options, folder));
  if (existsSync(folder.postgresMark) && !process.env.DATABASE_URL)
    throw new Error(
      "This data folder was last used with a Postgres server. Set DATABASE_URL, for the service to keep.",
    );

  const before = readIfPresent(manager.file);
  const isServedByHand = before === undefined && existsSync(folder.lockFile) && isLocked(folder.lockFile);
  mkdirSync(dirname(manager.file), { recursive: true });
  writeWhole(manager.file, unit);
  try {
    manager.start();
  } catch (error) {
    if (before === undefined) rmSync(manager.file);
    else writeWhole(manager.file, before);
    throw new Error(`The service was not installed: ${messageOf(error)}. --dry-run prints its unit.`);
  }
  print(
    `Mind page now starts at login, by ${manager.file}.`,
    ...(isServedByHand ? ["Another server has its database. Stop that one, and the service takes over."] : []),
    `To open its page, or follow another path: ${serveAsTyped(options.dataDir)} [PATH]`,
    ...manager.notes,
  );
}

export function uninstallService(): void {
  const manager = serviceManager();
  if (!existsSync(manager.file)) {
    warn("No service is installed.");
    return;
  }
  manager.stop();
  rmSync(manager.file);
  manager.forget?.();
  print("Mind page has stopped, and no longer starts at login. Its data stays.");
}
