import type { Command } from "commander";
import { agentCommand } from "../agent-command";

export function reviewCommand(): Command {
  return agentCommand("review", "have your own model read an excerpt of an agent's records, and check what it says")
    .option(
      "--with <model>",
      "claude, codex, or a command that reads the request and prints the answer; by default the model endpoint",
    )
    .option("--context <tokens>", "the model's context, if it is small")
    .option("--dry-run", "print what would be sent, and send nothing")
    .option("--yes", "send a first review without asking")
    .option("--weekly", "have the server repeat it each week")
    .option("--no-weekly", "end that, and review nothing")
    .option("--json", "print what the API's review route answers")
    .action(async (options) => (await import("../review/run")).runReview(options));
}
