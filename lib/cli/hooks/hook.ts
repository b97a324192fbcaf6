import type { Requester } from "../../client/request";
import { quoted } from "../../common/shell";
import type { ToolInput } from "./claim-calls";
import { claimCommand, type Installation } from "./command-line";
import { MOTIVES } from "./gatekeeper";

/** What Claude Code and Codex send to a hook. */
export type Payload = {
  hook_event_name: string;
  session_id: string;
  transcript_path?: string | null;
  agent_transcript_path?: string | null;
  cwd?: string;
  source?: string;
  prompt?: string;
  tool_name?: string;
  tool_input?: ToolInput;
};

export type Hook = Installation & { request: Requester };

/** Why the tool may not run, what to add to the event, and what to tell the person. */
export type Reply = { block?: string; output?: object; warning?: string } | null;

export type Handler = (payload: Payload, hook: Hook) => Promise<Reply>;

export function howToClaim(id: string, installation: Installation): string {
  const command = `${claimCommand(installation)} --id ${quoted(id)} --type TYPE --trigger MOTIVE`;
  return `To claim, run \`${command}\` on its own, or call the mindpage MCP tool \`claim\` with the id ${id}. MOTIVE is why: ${MOTIVES}. Add --project NAME if the work is on one.`;
}
