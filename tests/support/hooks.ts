import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { claude, uuid } from "../unit/importers/transcripts";
import { mindpage } from "./api";
import { gatedAgent } from "./clients";
import { scratchEnvironment, scratchFolder } from "./scratch";

export const SESSION = uuid("7");
export const READ = { tool_name: "Read", tool_input: { file_path: "/srv/garden/notes" }, tool_use_id: "toolu_1" };

export async function shell(command: string, input = "", env = {}) {
  const child = spawn(command, { shell: true, env: scratchEnvironment(env) });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code, stdout, stderr };
}

export function scratchHome(settings?: string, harness = "claude-code") {
  const HOME = join(scratchFolder(), "it's a home");
  const file = join(HOME, harness === "codex" ? ".codex/hooks.json" : ".claude/settings.json");
  mkdirSync(dirname(file), { recursive: true });
  if (settings) writeFileSync(file, settings);
  return { HOME, read: () => readFileSync(file, "utf8") };
}

/** Installs the hooks, and fires them as the harness would: by the saved command, in a shell that knows nothing of us. */
export async function hooked(settings: Parameters<typeof gatedAgent>[0] = {}, harness = "claude-code") {
  const gated = await gatedAgent(settings);
  // A route is compiled when it is first loaded, which can take longer than a hook waits.
  await gated.client.briefing();
  const { HOME, read } = scratchHome(undefined, harness);
  await mindpage(["hooks", "install", harness, "--agent", gated.agent.slug], {
    env: { HOME, MINDPAGE_TOKEN: gated.own.key },
  });
  const { hooks } = JSON.parse(read());
  const transcript = join(HOME, `${SESSION}.jsonl`);
  const fire = (event: string, more = {}, env = {}) => {
    const payload = {
      session_id: SESSION,
      transcript_path: transcript,
      cwd: "/srv/garden",
      hook_event_name: event,
      ...more,
    };
    return shell(hooks[event][0].hooks[0].command, JSON.stringify(payload), env);
  };
  const writeTranscript = (prompt: string) => {
    const lines = [claude.prompt(0, prompt), claude.call(1, "toolu_1", "Read"), claude.result(2, "toolu_1")];
    writeFileSync(transcript, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  };
  expect(read()).not.toContain(gated.own.key);
  return { ...gated, fire, writeTranscript, transcript, command: hooks.PreToolUse[0].hooks[0].command as string };
}
