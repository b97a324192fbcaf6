import { Command } from "commander";
import { ApiError } from "../client/request";
import { listed } from "../common/words";
import { type ConnectOptions, connect } from "./connect";
import { noAgentYet, reachServer } from "./reach-server";

export type AgentOptions = ConnectOptions & { agent: string };

const AGENTS_NAMED = 8;
const DATA_DIR = ["--data-dir <folder>", "the data folder of the server on this machine"] as const;

/** Reaches the server, and gives the agent that was named, or else the only one. The demo counts only if it is alone. */
export async function chosenAgent(options: Partial<AgentOptions>): Promise<string> {
  await reachServer(options);
  if (options.agent !== undefined) return options.agent;
  const { agents } = await connect(options)("GET /api/v1/agents", {}).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 403 ? new Error("With an agent's key, give --agent.") : error;
  });
  const own = agents.filter(({ demo }) => !demo);
  const [only, ...others] = (own.length > 0 ? own : agents).map(({ slug }) => slug);
  if (!only) throw noAgentYet(options);
  if (others.length > 0) throw new Error(`Say which agent with --agent: ${listed([only, ...others], AGENTS_NAMED)}.`);
  return only;
}

/** An operator's command about one agent. It needs no running server, and no `--agent` where there is one. */
export function agentCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option("--agent <slug>", "the agent, if there are several")
    .option(...DATA_DIR)
    .hook("preAction", async (command) => void command.setOptionValue("agent", await chosenAgent(command.opts())));
}

/** A command of an agent's own loop, which must go on meaning that agent, and never waits for a server. */
export function loopCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .requiredOption("--agent <slug>", "the agent")
    .option(...DATA_DIR);
}
