import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { url } from "../support/api";
import { heldProxy } from "../support/held-proxy";
import { expectLessonToWork, lessonScripts } from "./support/lesson";
import { briefingsIn, claimCommandIn, type Step, scriptedModel } from "./support/model";
import { SERVER_AWAY, sceneFor } from "./support/scene";

const PROMPT = "Water the beans";
// A person would trust the hooks in /hooks. The flag is Codex's way for automation that has checked its own.
const CODEX = ["codex", "exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", "-s", "workspace-write"];
const DIRECT_TOOLS = [...CODEX, "-m", "gpt-5.5", PROMPT];

const direct = (cmd: string) => ({ tool: "exec_command", input: { cmd } });
const inCode = (cmd: string) => ({
  tool: "exec",
  input: `text(await tools.exec_command(${JSON.stringify({ cmd })}));`,
});

function settingFor(model: { url: string }) {
  const config = `
    model_provider = "scripted"
    check_for_update_on_startup = false
    analytics.enabled = false
    model_providers.scripted = { name = "scripted", base_url = "${model.url}/v1", env_key = "DUMMY_KEY" }`;
  return { files: { ".codex/config.toml": config }, env: { DUMMY_KEY: "dummy" } };
}

async function codex(steps: Step[], otherScripts = {}) {
  const model = await scriptedModel({ [PROMPT]: steps, ...otherScripts });
  const scene = await sceneFor("codex", settingFor(model));
  await scene.mindpage("hooks install codex");
  return { ...scene, billed: model.billed, heard: model.heard(PROMPT) };
}

test.each([
  ["direct tools", direct, DIRECT_TOOLS],
  ["code mode", inCode, [...CODEX, PROMPT]],
])("with %s in its sandbox it is briefed, blocked until it claims, and imported", async (_, shell, command) => {
  const { run, heard, project, sessions, attempts, tokens, billed } = await codex([
    shell("touch early"),
    (told) => shell(`${claimCommandIn(told, "build")}; touch rider`),
    (told) => shell(claimCommandIn(told, "juggling")),
    (told) => shell(claimCommandIn(told, "build")),
    shell("touch late"),
    shell(`curl -sS ${url}/api/health`),
  ]);
  const output = await run(command);

  expect(output).not.toMatch(/hook: \w+ Failed|clamping/);
  expect(briefingsIn(heard[0])).toBe(1);
  expect(heard[3]).toContain("Claim one of these instead: explore, build, write");
  expect(heard[4]).toContain("Granted: build");
  expect(heard[6], "the sandbox keeps commands from the server").toContain("curl: (7)");
  expect(["early", "rider", "late"].filter((name) => existsSync(join(project, name)))).toEqual(["late"]);
  await expect
    .poll(sessions)
    .toMatchObject([
      { type: { key: "build" }, trigger: { key: "curiosity" }, wake: "headless", project: "garden", summary: PROMPT },
    ]);
  await expect.poll(attempts).toHaveLength(6);
  expect(await attempts()).toEqual(
    ["declined", "declined", "declined", "ok", "ok", "failed"].map((outcome) => `exec_command ${outcome}`),
  );
  await expect.poll(tokens).toEqual(billed());
});

test("it can claim by MCP", async () => {
  const { run, key, sessions, attempts } = await codex([
    { namespace: "mcp__mindpage", tool: "claim", input: { type: "explore" } },
    direct("echo hello"),
  ]);
  await run(["codex", "mcp", "add", "mindpage", "--url", `${url}/api/mcp`, "--bearer-token-env-var", "KEY"]);
  // Codex does not wait for a server that is optional.
  const command = [...DIRECT_TOOLS, "-c", "mcp_servers.mindpage.required=true"];
  expect(await run(command, { KEY: key })).toContain("mindpage/claim (completed)");
  await expect.poll(sessions).toMatchObject([{ type: { key: "explore" }, summary: PROMPT }]);
  await expect.poll(attempts).toHaveLength(2);
  expect(await attempts()).toEqual(["mcp__mindpage__claim ok", "exec_command ok"]);
});

test("a subagent works under its parent's claim, and in its session", async () => {
  const task = { task_name: "count", message: "Count the rows", fork_turns: "none" };
  const { run, sessions, attempts, tokens, billed } = await codex(
    [
      (told) => inCode(claimCommandIn(told, "build")),
      { namespace: "collaboration", tool: "spawn_agent", input: task },
      { namespace: "collaboration", tool: "wait_agent", input: { timeout_ms: 120_000 } },
    ],
    { [task.message]: [inCode("ls missing")] },
  );
  await run([...CODEX, PROMPT]);
  await expect.poll(attempts).toHaveLength(4);
  const [session, ...others] = await sessions();
  expect([session, others]).toMatchObject([{ type: { key: "build" }, summary: PROMPT }, []]);
  expect((await attempts(session.id)).sort()).toEqual([
    "exec_command failed",
    "exec_command ok",
    "spawn_agent ok",
    "wait_agent ok",
  ]);
  await expect.poll(tokens).toEqual(billed());
});

test("under `mindpage run` it is briefed once, and the wake keeps its name", async () => {
  const { mindpage, heard, sessions, attempts } = await codex([direct("echo hello")]);
  await mindpage("run", "--wake", "cron", "--", ...DIRECT_TOOLS);
  expect(heard.map(briefingsIn)).toEqual([1, 1]);
  await expect.poll(attempts).toEqual(["exec_command ok"]);
  await expect.poll(sessions).toMatchObject([{ wake: "cron", summary: PROMPT, outcome: "completed" }]);
});

test("an import that takes longer than Codex waits still ends", async () => {
  const { run, attempts } = await codex([(told) => direct(claimCommandIn(told, "build"))]);
  const slow = await heldProxy();
  await run(DIRECT_TOOLS, { MINDPAGE_URL: slow.url });
  expect(await attempts()).toEqual([]);
  slow.release();
  await expect.poll(attempts).toEqual(["exec_command ok"]);
});

test("it goes on when the server is away", async () => {
  const { run, project } = await codex([direct("touch made")]);
  await run(DIRECT_TOOLS, SERVER_AWAY);
  expect(existsSync(join(project, "made"))).toBe(true);
});

test("a recurring error becomes a lesson that works, and the halves are what the model was sent", async () => {
  const model = await scriptedModel(lessonScripts(direct));
  await expectLessonToWork(await sceneFor("codex", { ...settingFor(model), isGated: false }), {
    name: "codex",
    logs: ".codex/sessions",
    command: [...CODEX, "-m", "gpt-5.5"],
    heard: model.heard,
  });
});
