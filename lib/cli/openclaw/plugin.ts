// The plugin that OpenClaw's gateway loads. It is bundled into `dist/openclaw-plugin`.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { projectOf } from "../../common/project";
import { turnOf, wakeOfSessionKey } from "../../importers/openclaw/prompts";
import { CLAIM_TOOL, isWork } from "../../importers/openclaw/work";
import { clip } from "../../importers/privacy";
import { messageOf } from "../../schema/errors";
import { LIMITS } from "../../schema/limits";
import { claimTool, HOW_TO_CLAIM } from "./claim-tool";
import type { Context, Host, ToolCall } from "./host";
import { description, id, name } from "./openclaw.plugin.json";
import { PairedAgent } from "./paired-agent";

type Wake = { paired: PairedAgent; sessionId: string; runId: string };

/** These find or wrap another tool, whose own call meets the gate. */
const GO_BETWEENS = new Set(["tool_search", "tool_describe", "tool_call", "tool_search_code", "code_mode_exec"]);

/** The runs that wait for a claim, each with its wake's id once that has been looked up. */
const gated = new Map<string, Promise<string> | undefined>();
/** The ids under which runs were briefed whose own is not known until OpenClaw has stored their prompt. */
const standIns = new Map<string, string>();

/** A subagent works under its parent's claim, and saving memories before a compaction is the gateway's own chore. */
function isWake({ sessionKey = "", trigger }: Context): boolean {
  return wakeOfSessionKey(sessionKey) !== "subagent" && trigger !== "memory";
}

async function brief(
  { paired, sessionId, runId }: Wake,
  context: Context,
  { prompt = "" }: { prompt?: string },
): Promise<object | undefined> {
  if (!isWake(context)) return undefined;
  gated.set(runId, undefined);
  // A chat is one session with one claim. Any other turn is new.
  const isChat = context.trigger === "user" && (context.inputProvenance?.kind ?? "external_user") === "external_user";
  const session = isChat ? await paired.wakeId(sessionId, "--next-chat") : (standIns.get(runId) ?? randomUUID());
  const project = context.workspaceDir && clip(projectOf(context.workspaceDir), LIMITS.nameLength);
  const job = clip(turnOf({ content: prompt }).job ?? "", LIMITS.nameLength);
  const prependContext = await paired.gate.briefing({ session, project, job }, HOW_TO_CLAIM);
  if (!isChat) standIns.set(runId, session);
  return prependContext ? { prependContext } : undefined;
}

async function excuseIfUnableToClaim({ runId }: Wake, { toolAuthority }: Context): Promise<void> {
  if (!gated.has(runId) || toolAuthority?.allows(CLAIM_TOOL) !== false) return;
  gated.delete(runId);
  throw new Error(`Its tool policy leaves out ${CLAIM_TOOL}, so it could never claim. Allow that tool.`);
}

async function guard({ paired, sessionId, runId }: Wake, _: Context, call: ToolCall): Promise<object | undefined> {
  const { toolName, params, toolKind } = call;
  const isExempt = GO_BETWEENS.has(toolKind ?? toolName) || !isWork({ name: toolName, arguments: params });
  if (isExempt || !gated.has(runId)) return undefined;
  const wakeId = gated.get(runId) ?? paired.wakeId(sessionId);
  gated.set(runId, wakeId);
  const blockReason = await paired.gate.objection(await wakeId, HOW_TO_CLAIM);
  return blockReason ? { block: true, blockReason } : undefined;
}

async function report({ paired, sessionId, runId }: Wake): Promise<void> {
  const [standIn, wakeId] = [standIns.get(runId), gated.get(runId)];
  for (const runs of [gated, standIns]) runs.delete(runId);
  const findSession = async (): Promise<string[]> => [await (wakeId ?? paired.wakeId(sessionId))];
  await Promise.all([standIn && paired.gate.placeBriefing(standIn, findSession), paired.report()]);
}

function register(host: Host): void {
  const agents = new Map<string | undefined, PairedAgent>();
  for (const [agentId, pairing] of Object.entries(host.pluginConfig?.agents ?? {})) {
    const folder = host.runtime.agent.resolveAgentDir(host.config, agentId);
    agents.set(agentId, new PairedAgent(pairing, join(folder, "openclaw-agent.sqlite")));
  }

  // OpenClaw blocks a call whose hook throws, so no failure may leave a handler.
  function on<Event>(
    hook: string,
    handle: (wake: Wake, context: Context, event: Event) => Promise<unknown>,
    options?: object,
  ): void {
    const handler = async (event: Event, context: Context): Promise<unknown> => {
      const { agentId, sessionId, runId } = context;
      const paired = agents.get(agentId);
      if (!paired || !sessionId || !runId) return undefined;
      return handle({ paired, sessionId, runId }, context, event).catch((error: unknown) => {
        host.logger.warn(`Mind page is letting the agent go on without it. ${messageOf(error)}`);
      });
    };
    host.on(hook, handler, options);
  }

  on("before_prompt_build", brief);
  on("before_prompt_build", excuseIfUnableToClaim, { requiresToolAuthority: true });
  on("before_tool_call", guard);
  on("agent_end", report);
  host.registerTool(
    ({ agentId, sessionId = "", sessionKey }) => {
      const paired = agents.get(agentId);
      return paired && isWake({ sessionKey }) ? claimTool(paired, sessionId) : undefined;
    },
    { name: CLAIM_TOOL },
  );
}

export default { id, name, description, register };
