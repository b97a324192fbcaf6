// Models that are reached through a program: the request goes to its standard input, and the answer is its output.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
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

async function outputOf({ program, args, ...options }: Launch, input: string, signal: AbortSignal): Promise<string> {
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

const NO_TOOLS = "Answer the request. You have no tools.";

const CLAUDE = [
  ...["--print", "--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"],
  ...["--no-session-persistence", "--system-prompt", NO_TOOLS],
];

const CODEX_SETTINGS = [
  ...[
    ...["hooks", "plugins", "apps", "memories", "goals", "multi_agent", "shell_tool", "unified_exec", "sleep_tool"],
    ...[
      "tool_suggest",
      "view_image",
      "image_generation",
      "browser_use",
      "computer_use",
      "unbounded_connection_retries",
    ],
  ].map((feature) => `features.${feature}=false`),
  ...["agents", "tools.update_plan", "tools.experimental_request_user_input"].map((part) => `${part}.enabled=false`),
  ...["skills.include_instructions", "include_environment_context", "include_permissions_instructions"].map(
    (part) => `${part}=false`,
  ),
  ...['web_search="disabled"', "notify=[]", "project_doc_max_bytes=0"],
];

/** The rest of Codex's tools come with a model's entry in its catalog. */
const TOOLLESS_ENTRY = {
  tool_mode: null,
  multi_agent_version: null,
  apply_patch_tool_type: null,
  supports_search_tool: false,
  experimental_supported_tools: [],
  base_instructions: NO_TOOLS,
  model_messages: null,
};

function asFlags(settings: string[]): string[] {
  return settings.flatMap((setting) => ["-c", setting]);
}

/** Codex has no one switch for its tools, so it is asked for its MCP servers and its catalog. */
async function codexArguments(cwd: string, signal: AbortSignal): Promise<string[]> {
  const ask = async <Answer>(...words: string[]): Promise<Answer> =>
    JSON.parse(await outputOf({ program: "codex", args: [...asFlags(CODEX_SETTINGS), ...words], cwd }, "", signal));
  const servers = await ask<{ name: string }[]>("mcp", "list", "--json");
  const { models } = await ask<{ models: object[] }>("debug", "models");
  const catalog = join(cwd, "../models.json");
  await writeFile(catalog, JSON.stringify({ models: models.map((model) => ({ ...model, ...TOOLLESS_ENTRY })) }));
  const own = [
    `model_catalog_json=${JSON.stringify(catalog)}`,
    ...servers.map(({ name }) => `mcp_servers.${name}.enabled=false`),
  ];
  return [
    "exec",
    "--ephemeral",
    "--skip-git-repo-check",
    "--sandbox",
    "read-only",
    ...asFlags([...CODEX_SETTINGS, ...own]),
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
    const scratch = await mkdtemp(join(tmpdir(), "mindpage-review-"));
    const cwd = join(scratch, "empty");
    try {
      await mkdir(cwd);
      return await outputOf({ program, args: await argumentsIn(cwd, signal), cwd }, asOneText(messages), signal);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  };
  return { name, recipient: `${name}, and the provider that it is signed in to`, send };
}
