import { existsSync } from "node:fs";
import { CLAIM_FIRST } from "../../importers/claude-code/results";
import { asClaimCall, isOurClaim, type ToolInput } from "./claim-calls";
import { CLI_PATH, claimCommand, type Installation, quoted } from "./command-line";
import { quickRequest } from "./quick-request";

export type Payload = {
  hook_event_name: string;
  session_id: string;
  transcript_path?: string;
  tool_name?: string;
  tool_input?: ToolInput;
};

/** Why the tool may not run, or what to add to the event. */
export type Reply = { block: string } | { output: object } | null;

type Handler = (payload: Payload, installation: Installation) => Promise<Reply>;

function howToClaim(id: string, installation: Installation): string {
  const command = `${claimCommand(installation)} --id ${quoted(id)} --type TYPE --trigger MOTIVE`;
  return `To claim, run \`${command}\`, or call the mindpage MCP tool \`claim\` with the id ${id}. MOTIVE is why: curiosity, rotation, or request if a person asked for this. Add --project NAME if the work is on one.`;
}

/** Under `mindpage run` the wake is claimed already, by another id than the transcript's. */
async function joinClaimedWake(alias: string, { agent }: Installation): Promise<void> {
  const id = claimedByRun(agent);
  if (id) await quickRequest("POST /api/v1/agents/{agent}/claims/{id}/aliases", { agent, id, body: { alias } });
}

function claimedByRun(agent: string): string | undefined {
  return process.env.MINDPAGE_AGENT === agent ? process.env.MINDPAGE_SESSION_ID : undefined;
}

const giveBriefing: Handler = async ({ session_id: session }, installation) => {
  await joinClaimedWake(session, installation);
  const { text, claim } = await quickRequest("GET /api/v1/agents/{agent}/briefing", {
    agent: installation.agent,
    query: { session: claimedByRun(installation.agent) ?? session },
  });
  // The instructions go above the closing line, so that they are stripped with the rest.
  const end = text.lastIndexOf("\n");
  const additionalContext = claim
    ? text
    : `${text.slice(0, end)}\n\n${howToClaim(session, installation)}${text.slice(end)}`;
  return { output: { additionalContext } };
};

const guardTool: Handler = async ({ session_id, tool_name = "", tool_input = {} }, installation) => {
  const id = claimedByRun(installation.agent) ?? session_id;
  const updatedInput = asClaimCall(tool_name, tool_input, id, installation);
  if (updatedInput) {
    // In a headless session nobody is there to permit the claim, and without it nothing else could run.
    const permission = isOurClaim(tool_name, tool_input, installation) && { permissionDecision: "allow" };
    return { output: { ...permission, ...(updatedInput !== tool_input && { updatedInput }) } };
  }
  const { mode, claim, allowed } = await quickRequest("GET /api/v1/agents/{agent}/claims/{id}", {
    agent: installation.agent,
    id,
  });
  if (mode !== "enforce" || claim) return null;
  const choice = allowed.length > 0 ? ` Allowed now, the most needed first: ${allowed.join(", ")}.` : "";
  return {
    block: `${CLAIM_FIRST}${choice} ${howToClaim(id, installation)}`,
  };
};

const importTranscript: Handler = async ({ session_id, transcript_path = "" }, installation) => {
  const { agent } = installation;
  // The importer is patient, so a quick request first finds out whether the server is there.
  await quickRequest("GET /api/health", {});
  await joinClaimedWake(session_id, installation);
  if (!existsSync(transcript_path)) throw new Error(`There is no transcript at "${transcript_path}" to import.`);
  const subagents = transcript_path.replace(/\.jsonl$/, "/subagents");
  const paths = [...new Set([transcript_path, subagents])].filter(existsSync);
  const { spawnSync } = await import("node:child_process");
  const command = [CLI_PATH, "import", "--agent", agent, "--", ...paths];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Error(`The transcript was not imported. ${stderr.trim()}`);
  return null;
};

export const HANDLERS = new Map([
  ["SessionStart", giveBriefing],
  ["PreToolUse", guardTool],
  ["SessionEnd", importTranscript],
]);
