#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json";
import { messageOf } from "../schema/errors";
import { digestCommand } from "./commands/digest";
import { exportCommand } from "./commands/export";
import { forestCommands } from "./commands/forest";
import { importCommand, importsCommand } from "./commands/import";
import { loopCommands } from "./commands/loop";
import { refreshPricesCommand } from "./commands/prices";
import { reportCommand } from "./commands/report";
import { reviewCommand } from "./commands/review";
import { serveCommands } from "./commands/serve";
import { statusCommand } from "./commands/status";
import { isRunByNpm, warn } from "./terminal";

const program = new Command("mindpage").description("A self-hosted mirror for long-running AI agents").version(version);
for (const command of [
  ...serveCommands(),
  statusCommand(),
  importCommand(),
  importsCommand(),
  reportCommand(),
  reviewCommand(),
  digestCommand(),
  exportCommand(),
  refreshPricesCommand(),
  ...loopCommands(),
  ...forestCommands(),
])
  program.addCommand(command);

// `npm run` moves to the checkout's root, but paths are meant from where it was typed.
if (isRunByNpm() && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// `mindpage export | head` is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// With nobody left to read the log, Next would report the broken pipe to that same pipe, without end.
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  warn(`mindpage: ${messageOf(error)}`);
  process.exit(1);
}
