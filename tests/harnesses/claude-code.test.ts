import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { url } from "../support/api";
import { expectLessonToWork, lessonScripts } from "./support/lesson";
import { briefingsIn, claimCommandIn, type Step, scriptedModel } from "./support/model";
import { SERVER_AWAY, sceneFor } from "./support/scene";

const PROMPT = "Water the beans";
const CLAUDE = ["claude", "-p", PROMPT];

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const claim = (type: string) => (told: string) => bash(claimCommandIn(told, type));

const settingFor = (model: { url: string }) => ({
  env: {
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: "sk-ant-dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  },
});

async function claudeCode(steps: Step[], otherScripts = {}) {
  const model = await scriptedModel({ [PROMPT]: steps, ...otherScripts });
  const scene = await sceneFor("claude-code", settingFor(model));
  await scene.mindpage("hooks install");
  return { ...scene, billed: model.billed, heard: model.heard(PROMPT) };
}

test("in its sandbox it is briefed, blocked until it claims, and imported", async () => {
  const { run, heard, project, sessions, attempts, tokens, billed } = await claudeCode([
    bash("touch early"),
    (told) => bash(`${claimCommandIn(told, "build")}; touch rider`),
    claim("juggling"),
    claim("build"),
    bash("touch late"),
    bash(`curl -sS --noproxy '*' ${url}/api/health`),
    { tool: "Teleport", input: {} },
  ]);
  await run([...CLAUDE, "--settings", JSON.stringify({ sandbox: { enabled: true } }), "--allowedTools", "Bash"]);

  expect(briefingsIn(heard[0])).toBe(1);
  expect(heard[3]).toContain("Claim one of these instead: explore, build, write");
  expect(heard[4]).toContain("Granted: build");
  expect(heard[6], "the sandbox keeps commands from the server").toContain("Failed to connect");
  expect(["early", "rider", "late"].filter((name) => existsSync(join(project, name)))).toEqual(["late"]);
  expect(await sessions()).toMatchObject([
    { type: { key: "build" }, trigger: { key: "curiosity" }, wake: "headless", project: "garden", summary: PROMPT },
  ]);
  expect(await attempts()).toEqual([
    ...["bash declined", "bash declined", "bash declined"],
    ...["bash ok", "bash ok", "bash failed", "teleport failed"],
  ]);
  expect(await tokens()).toEqual(billed());
});

test("with nothing permitted it can claim by command, and that permits nothing else", async () => {
  const { run, project, sessions, attempts } = await claudeCode([claim("write"), bash("touch made")]);
  await run([...CLAUDE, "--permission-mode", "default"]);
  expect(await sessions()).toMatchObject([{ type: { key: "write" } }]);
  expect(existsSync(join(project, "made"))).toBe(false);
  expect(await attempts()).toEqual(["bash ok", "bash declined"]);
});

test("with nothing permitted it can claim by MCP", async () => {
  const { run, key, sessions, attempts } = await claudeCode([
    { tool: "mcp__mindpage__briefing", input: {} },
    { tool: "mcp__mindpage__claim", input: { type: "explore" } },
    bash("echo hello"),
  ]);
  const mindpage = { type: "http", url: `${url}/api/mcp`, headers: { Authorization: `Bearer ${key}` } };
  await run([...CLAUDE, "--permission-mode", "default", "--mcp-config", JSON.stringify({ mcpServers: { mindpage } })]);
  expect(await sessions()).toMatchObject([{ type: { key: "explore" }, summary: PROMPT }]);
  expect(await attempts()).toEqual(["mcp__mindpage__briefing ok", "mcp__mindpage__claim ok", "bash ok"]);
});

test("a subagent works under its parent's claim, and in its session", async () => {
  const task = { description: "Count", prompt: "Count the rows", subagent_type: "general-purpose" };
  const { run, sessions, attempts, tokens, billed } = await claudeCode(
    [claim("build"), { tool: "Agent", input: { ...task, run_in_background: false } }],
    { [task.prompt]: [bash("ls missing")] },
  );
  await run([...CLAUDE, "--allowedTools", "Bash"]);
  const [session, ...others] = await sessions();
  expect(others).toEqual([]);
  expect(await attempts(session.id)).toEqual(["bash ok", "agent ok", "bash failed"]);
  expect(await tokens()).toEqual(billed());
});

test.each([
  ["directly", CLAUDE],
  ["by a script that gives it other input", ["sh", "-c", `echo ${PROMPT} | claude -p`]],
])("started by `mindpage run` %s, it is briefed once and the wake keeps its name", async (_, command) => {
  const { mindpage, heard, sessions, attempts } = await claudeCode([bash("echo hello")]);
  await mindpage("run", "--wake", "cron", "--project", "allotment", "--", ...command);
  expect(heard.map(briefingsIn)).toEqual([1, 1]);
  expect(await sessions()).toMatchObject([
    { type: { key: "explore" }, wake: "cron", project: "allotment", summary: PROMPT, outcome: "completed" },
  ]);
  expect(await attempts()).toEqual(["bash ok"]);
});

test("it goes on when the server is away, and the next session brings that one in", async () => {
  const { run, project, sessions } = await claudeCode([bash("touch made")]);
  await run([...CLAUDE, "--allowedTools", "Bash"], SERVER_AWAY);
  expect([existsSync(join(project, "made")), await sessions()]).toEqual([true, []]);
  await run(["claude", "-p", "Now the peas"]);
  expect(await sessions()).toMatchObject([{ summary: PROMPT }, { summary: "Now the peas" }]);
});

test("a run that arrives as a trace and as a transcript counts once", async () => {
  const { run, mindpage, tracing, sessions, attempts, tokens, billed } = await claudeCode([
    bash("echo hello"),
    bash("ls missing"),
  ]);
  await mindpage("hooks uninstall");
  const switches = { CLAUDE_CODE_ENABLE_TELEMETRY: "1", CLAUDE_CODE_ENHANCED_TELEMETRY_BETA: "1" };
  await run([...CLAUDE, "--allowedTools", "Bash"], { ...tracing, ...switches, OTEL_TRACES_EXPORTER: "otlp" });
  const stored = async () => [(await sessions()).length, await attempts(), await tokens()];
  const once = [1, ["bash ok", "bash failed"], billed()];
  await expect.poll(stored).toEqual(once);
  await mindpage("import --yes");
  expect(await sessions()).toMatchObject([{ summary: PROMPT, outcome: "completed" }]);
  expect(await stored()).toEqual(once);
});

test("a recurring error becomes a lesson that works, and the halves are what the model was sent", async () => {
  const model = await scriptedModel(lessonScripts(bash));
  await expectLessonToWork(await sceneFor("claude-code", { ...settingFor(model), isGated: false }), {
    name: "claude-code",
    logs: ".claude/projects",
    command: ["claude", "--allowedTools", "Bash", "-p"],
    heard: model.heard,
  });
});
