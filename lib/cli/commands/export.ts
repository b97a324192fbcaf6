import { once } from "node:events";
import type { Command } from "commander";
import { type AgentOptions, agentCommand } from "../agent-command";
import { connect } from "../connect";

async function runExport(options: AgentOptions): Promise<void> {
  const { body } = await connect(options)("GET /api/v1/agents/{agent}/export", { agent: options.agent });
  for await (const chunk of body ?? []) {
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  }
}

export function exportCommand(): Command {
  return agentCommand("export", "write everything about an agent, except credentials, as JSON Lines").action(runExport);
}
