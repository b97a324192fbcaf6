// Models that are reached through a program: the request goes to its standard input, and the answer is its output.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Harness } from "../schema/review/terms";
import type { LanguageModel, Message } from "./model";

type Launch = { program: string; args: string[]; cwd?: string; shell?: boolean };

const COMPLAINT_LENGTH = 300;

export function asOneText(messages: Message[]): string {
  return `${messages.map(({ role, content }) => (role === "assistant" ? `You answered:\n${content}` : content)).join("\n\n")}\n`;
}

function complaintIn(output: string): string {
  const lines = output.split("\n").filter((line) => line.trim());
  return (lines.findLast((line) => /^\W*error/i.test(line)) ?? lines.at(-1) ?? "").trim().slice(0, COMPLAINT_LENGTH);
}

/** It has no use for the server's secrets, and without a token no hook of ours can report the run. */
function environment(): NodeJS.ProcessEnv {
  const passed = Object.entries(process.env).filter(([name]) => !/^MINDPAGE_|^DATABASE_URL$|^OTEL_/.test(name));
  return Object.fromEntries(passed) as NodeJS.ProcessEnv;
}

export async function outputOf(
  { program, args, ...options }: Launch,
  input: string,
  signal: AbortSignal,
): Promise<string> {
  const child = spawn(program, args, { ...options, env: environment(), signal });
  // A program may answer, or fail, before it has read all of its input.
  child.stdin.on("error", () => undefined).end(input);
  const [output, complaint, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]).catch((error: NodeJS.ErrnoException) => {
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    throw error.code === "ENOENT" ? new Error(`${program} is not installed, or not on the PATH`) : error;
  });
  if (code === 0) return output;
  const words = complaintIn(complaint) || complaintIn(output);
  throw new Error(`it ended with ${code === null ? "a signal" : `code ${code}`}${words && `, saying "${words}"`}`);
}

/** Only its first word names it, since the rest may hold a key. */
export function commandModel(command: string): LanguageModel {
  const name = basename(command.split(/\s+/).find((word) => word && !word.includes("=")) ?? "a command");
  return {
    name,
    recipient: `your command, ${name}`,
    send: (messages, signal) => outputOf({ program: command, args: [], shell: true }, asOneText(messages), signal),
  };
}

const CLAUDE = [
  ...["--print", "--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"],
  ...["--no-session-persistence", "--system-prompt", "Answer the request. You have no tools."],
];

const CODEX_FEATURES =
  "hooks plugins apps shell_tool unified_exec view_image image_generation multi_agent goals sleep_tool tool_suggest browser_use computer_use memories";

/** Codex has no switch for all of its MCP servers, so it is asked for their names. */
async function codexArguments(cwd: string, signal: AbortSignal): Promise<string[]> {
  const features = CODEX_FEATURES.split(" ").flatMap((feature) => ["-c", `features.${feature}=false`]);
  const listing = await outputOf({ program: "codex", args: [...features, "mcp", "list", "--json"], cwd }, "", signal);
  const servers = (JSON.parse(listing) as { name: string }[]).map(({ name }) => `mcp_servers.${name}.enabled=false`);
  const settings = [...servers, 'web_search="disabled"', "notify=[]", "project_doc_max_bytes=0"];
  return [
    ...["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--color", "never"],
    ...features,
    ...settings.flatMap((setting) => ["-c", setting]),
    "-",
  ];
}

const HARNESS = {
  claude: { name: "Claude Code", argumentsIn: async () => CLAUDE },
  codex: { name: "Codex", argumentsIn: codexArguments },
};

/** With the operator's own login, but no tools, hooks or MCP servers, in an empty folder. It leaves no session behind. */
export function harnessModel(program: Harness): LanguageModel {
  const { name, argumentsIn } = HARNESS[program];
  const send: LanguageModel["send"] = async (messages, signal) => {
    const cwd = await mkdtemp(join(tmpdir(), "mindpage-review-"));
    try {
      return await outputOf({ program, args: await argumentsIn(cwd, signal), cwd }, asOneText(messages), signal);
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  };
  return { name, recipient: `${name}, and the provider that it is signed in to`, send };
}
