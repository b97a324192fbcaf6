import { claimCommand, type Installation, quoted } from "./command-line";

export type ToolInput = Record<string, unknown>;

const MCP_CLAIM = /^mcp__.*mind.?page.*__claim$/i;
/** A deferred MCP tool has to be looked up before it can be called. */
const LEADS_TO_A_CLAIM = /^(?:ToolSearch|mcp__.*mind.?page.*__briefing)$/i;
const BY_NAME = /^(?:npx (?:-y |--yes )?)?mindpage (claim|briefing)(?= |$)/;
/** Words, bare or quoted, with nothing that a shell would run, expand or redirect. */
const PLAIN_WORDS = /^(?:[^'"\\`$;&|<>(){}#\n\r]|'[^']*'|"[^"\\`$]*")*(?: 2>&1)?$/;

const REDIRECTS_THE_CLAIM = /connection|data-dir|--agent|['"]/;

/** Whether this is the very command that the briefing gave, filled in. */
export function isOurClaim(tool: string, { command }: ToolInput, installation: Installation): boolean {
  const opening = `${claimCommand(installation)} `;
  if (tool !== "Bash" || typeof command !== "string" || !command.startsWith(opening)) return false;
  const rest = command.slice(opening.length);
  return (
    PLAIN_WORDS.test(rest) &&
    !REDIRECTS_THE_CLAIM.test(rest.replace(/(--(?:id|type|trigger|project)) (?:'[^']*'|"[^"]*")/g, "$1"))
  );
}

function commandKind(command: string, installation: Installation): string | undefined {
  const named = command.replace(claimCommand(installation), "mindpage claim");
  return PLAIN_WORDS.test(named) ? BY_NAME.exec(named)?.[1] : undefined;
}

/** For a call that claims or leads to a claim, its input, with any claim made under the session's own id. Else null. */
export function asClaimCall(tool: string, input: ToolInput, id: string, installation: Installation): ToolInput | null {
  if (LEADS_TO_A_CLAIM.test(tool)) return input;
  if (MCP_CLAIM.test(tool)) return input.id === id ? input : { ...input, id };
  if (tool !== "Bash" || typeof input.command !== "string") return null;
  const command = input.command.trim();
  const kind = commandKind(command, installation);
  if (kind === undefined) return null;
  const option = `--id ${quoted(id)}`;
  return kind === "briefing" || command.includes(option) ? input : { ...input, command: `${command} ${option}` };
}
