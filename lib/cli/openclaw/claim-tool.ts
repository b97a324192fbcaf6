import type { Claim } from "../../client/agent-client";
import { CLAIM_TOOL } from "../../importers/openclaw/work";
import { messageOf } from "../../schema/errors";
import { MOTIVES } from "../hooks/gatekeeper";
import type { Tool, ToolCall } from "./host";
import type { PairedAgent } from "./paired-agent";

export const HOW_TO_CLAIM = `To claim, call the tool ${CLAIM_TOOL} with the activity as its \`type\`. If there is nothing to do, claim nothing.`;

/** OpenClaw's own statuses, by which a reader knows that a claim without a grant has not failed. */
type Outcome = { status: "completed" | "denied" | "skipped"; text: string };

async function claim(paired: PairedAgent, sessionId: string, params: ToolCall["params"]): Promise<Outcome> {
  try {
    const { type, trigger, project } = params as Claim;
    const { granted, text } = await paired.gate.claim({ type, trigger, project, id: await paired.wakeId(sessionId) });
    return { status: granted ? "completed" : "denied", text };
  } catch (error) {
    return { status: "skipped", text: `Go on without a claim. ${messageOf(error)}` };
  }
}

/** It runs in the gateway, so it reaches the server from any sandbox. */
export function claimTool(paired: PairedAgent, sessionId: string): Tool {
  return {
    name: CLAIM_TOOL,
    label: "Claim an activity",
    description:
      "Tell Mind page which activity this session is for. If it is refused, claim one that the answer allows.",
    parameters: {
      type: "object",
      required: ["type"],
      properties: {
        type: { type: "string", description: "The activity." },
        trigger: { type: "string", description: `Why: ${MOTIVES}.` },
        project: { type: "string", description: "What the work is on, if it is on a project." },
      },
    },
    catalogMode: "direct-only",
    async execute(_, params) {
      const { status, text } = await claim(paired, sessionId, params);
      return { content: [{ type: "text", text }], details: { status } };
    },
  };
}
