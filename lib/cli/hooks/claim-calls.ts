import { parseArgs } from "node:util";
import type { Claim } from "../../client/agent-client";
import { quoted } from "../../common/shell";
import { claimCommand, type Installation } from "./command-line";

export type ToolInput = Record<string, unknown>;

/** A call that passes the gate, because it claims or leads to a claim. */
export type ClaimCall = {
  /** What the tool is to be called with. */
  input: ToolInput;
  /** Whether it is known to do nothing else, and so needs nobody's permission. */
  isHarmless: boolean;
  /** The claim that the hook makes first. */
  claim?: Partial<Claim>;
};

const MCP_TOOL = /^mcp__(.*mind.?page.*)__(claim|briefing)$/i;
const BY_NAME = /^(?:npx (?:-y |--yes )?)?mindpage (claim|briefing)(?= |$)(.*?)(?: 2>&1)?$/s;
/** Words, bare or quoted, with nothing that a shell would run, expand or redirect. */
const PLAIN_WORDS = /^(?:[^'"\\`$;&|<>(){}#\n\r]|'[^']*'|"[^"\\`$]*")*$/;
const WORD = /(?:[^\s'"]|'[^']*'|"[^"]*")+/g;
const QUOTES = /'([^']*)'|"([^"]*)"/g;
const TEXT = { type: "string" } as const;
const CLAIM_OPTIONS = { agent: TEXT, id: TEXT, type: TEXT, trigger: TEXT, wake: TEXT, project: TEXT, job: TEXT };

/** Runs in place of a claim that the hook has made. It is fixed, so nobody's words reach a shell. */
const RECEIPT = "echo Granted.";

/** Nothing, if the options are any but those of a claim by this agent on this server. */
function claimIn(words: string, ownAgent: string): Partial<Claim> | undefined {
  const args = (words.match(WORD) ?? []).map((word) => word.replace(QUOTES, "$1$2"));
  try {
    const { values, positionals } = parseArgs({ args, options: CLAIM_OPTIONS, allowPositionals: true });
    const { agent = ownAgent, type, ...claim } = values;
    return agent === ownAgent && positionals.length < 2 ? { ...claim, type: positionals[0] ?? type } : undefined;
  } catch {
    return undefined;
  }
}

function asClaimCommand(input: ToolInput, id: string, installation: Installation): ClaimCall | undefined {
  const command = String(input.command).trim();
  const inFull = `${claimCommand(installation)} `;
  const named = command.startsWith(inFull) ? `mindpage claim ${command.slice(inFull.length)}` : command;
  const [, kind, words = ""] = BY_NAME.exec(named) ?? [];
  if (!kind || !PLAIN_WORDS.test(words)) return undefined;
  if (kind === "briefing") return { input, isHarmless: false };

  // A sandboxed command cannot reach the server. The hook can.
  const claim = claimIn(words, installation.agent);
  if (claim) return { input: { command: RECEIPT }, isHarmless: true, claim };
  const option = `--id ${quoted(id)}`;
  return { input: command.includes(option) ? input : { ...input, command: `${command} ${option}` }, isHarmless: false };
}

/** Any claim is put under the session's own id. */
export function asClaimCall(
  tool: string,
  input: ToolInput,
  id: string,
  installation: Installation,
): ClaimCall | undefined {
  if (tool === "Bash") return asClaimCommand(input, id, installation);
  // A deferred MCP tool has to be looked up before it can be called.
  if (tool === "ToolSearch") return { input, isHarmless: false };
  const [, server, name] = MCP_TOOL.exec(tool) ?? [];
  if (!name) return undefined;
  const isHarmless = server === "mindpage";
  return name === "briefing" ? { input, isHarmless } : { input: { ...input, id }, isHarmless, claim: input };
}
