import { Command } from "commander";
import type { ConnectOptions } from "./connect";

export type AgentOptions = ConnectOptions & { agent: string };

/** A command about one agent on a running server. */
export function agentCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .requiredOption("--agent <slug>", "the agent")
    .option("--data-dir <folder>", "the data folder of the server on this machine");
}
