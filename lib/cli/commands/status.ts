import { Command } from "commander";
import { messageOf } from "../../schema/errors";
import type { StatusOptions } from "../figures/status";
import { warn } from "../terminal";

const EXIT = { calm: 0, needsYou: 1, failed: 2 };

async function runStatus(options: StatusOptions): Promise<void> {
  try {
    const needsYou = await (await import("../figures/status")).printStatus(options);
    process.exitCode = needsYou ? EXIT.needsYou : EXIT.calm;
  } catch (error) {
    warn(`mindpage: ${messageOf(error)}`);
    process.exitCode = EXIT.failed;
  }
}

export function statusCommand(): Command {
  return new Command("status")
    .description("list all agents and what needs you; exits with 1 if something does, and 2 if it fails")
    .option("--json", "print what the API's attention route answers")
    .option("--data-dir <folder>", "the data folder of the server on this machine")
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.failed))
    .action(runStatus);
}
