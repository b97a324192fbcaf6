import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed, test } from "vitest";
import { briefingsIn, type Step, scriptedModel } from "./support/model";
import { SERVER_AWAY, sceneFor } from "./support/scene";

const exec = (command: string) => ({ tool: "exec", input: { command } });
const claim = (type: string) => ({ tool: "mindpage_claim", input: { type, trigger: "curiosity" } });

async function openClaw(scripts: Record<string, Step[]>) {
  const model = await scriptedModel(scripts);
  const scripted = { baseUrl: `${model.url}/v1`, apiKey: "dummy", api: "openai-completions" };
  const settings = {
    update: { checkOnStart: false },
    logging: { file: "~/openclaw.log" },
    gateway: { mode: "local", bind: "loopback", auth: { mode: "token", token: "a-dummy-token-for-the-gateway" } },
    discovery: { mdns: { mode: "off" } },
    agents: { defaults: { model: "scripted/model", skipBootstrap: true, heartbeat: { every: "12h", target: "none" } } },
    models: {
      providers: { scripted: { ...scripted, models: [{ id: "model", name: "Model", contextWindow: 200_000 }] } },
    },
    tools: { profile: "coding" },
    plugins: { allow: ["memory-core"] },
  };
  const scene = await sceneFor("openclaw", {
    files: { ".openclaw/openclaw.json": settings },
    env: { DO_NOT_TRACK: "1", OPENCLAW_NO_AUTO_UPDATE: "1" },
  });
  await scene.mindpage("hooks install openclaw");
  const hasMade = (name: string) => existsSync(join(scene.home, ".openclaw/workspace", name));
  return { ...scene, heard: model.heard, billed: model.billed, hasMade };
}

test("each wake of a gateway is briefed, blocked until it claims, and reported", async () => {
  const { agent, start, run, heard, hasMade, sessions, attempts, tokens, billed } = await openClaw({
    "Water the beans": [
      exec("touch early"),
      { tool: "tool_call", input: { id: "sessions_list", args: {} } },
      claim("juggling"),
      claim("build"),
      exec("touch late"),
      exec("ls missing"),
    ],
    "Look at the sky": [{ tool: "read", input: { path: "HEARTBEAT.md" } }, { say: "NO_REPLY" }],
    "Check the frost": [exec("echo early"), claim("explore"), exec("ls missing")],
    "Now the peas": [exec("echo peas")],
    "Write the digest": [claim("write"), exec("echo digest")],
  });
  const lesson = await agent.call("POST …/lessons", { body: { text: "Keep it short.", jobs: ["digest"] } });
  const gateway = start(["openclaw", "gateway", "run"]);
  onTestFailed(() => console.error(gateway.output()));
  await expect.poll(gateway.output, { timeout: 300_000 }).toContain("[gateway] ready");
  const wake = async (command: string, prompt: string, calls: number) => {
    await run(["openclaw", ...command.split(" "), prompt]);
    await expect.poll(attempts, { timeout: 120_000 }).toHaveLength(calls);
  };

  await wake("agent --agent main --message", "Water the beans", 6);
  await wake("system event --mode now --text", "Look at the sky", 7);
  await wake("system event --mode now --text", "Check the frost", 10);
  await wake("agent --agent main --message", "Now the peas", 11);
  await wake("cron add --name digest --at 1s --session isolated --no-deliver --message", "Write the digest", 13);

  for (const prompt of ["Water the beans", "Check the frost", "Now the peas", "Write the digest"])
    expect(briefingsIn(heard(prompt)[0]), prompt).toBe(1);
  expect(heard("Water the beans")[3]).toContain("Claim one of these instead: explore, build, write");
  expect(heard("Now the peas")[0]).toContain("This session is for build.");
  expect(["early", "late"].filter(hasMade)).toEqual(["late"]);

  const stored = await sessions();
  expect(stored).toMatchObject([
    { wake: "user", type: { key: "build" }, summary: "Water the beans" },
    { wake: "heartbeat", outcome: "idle" },
    { wake: "heartbeat", type: { key: "explore" }, outcome: "failed" },
    { wake: "cron", type: { key: "write" }, summary: "digest: Write the digest", outcome: "completed" },
  ]);
  expect(await Promise.all(stored.map(({ id }) => attempts(id)))).toEqual([
    [
      ...["exec declined", "sessions_list declined", "mindpage_claim declined"],
      ...["mindpage_claim ok", "exec ok", "exec failed", "exec ok"],
    ],
    ["read failed"],
    ["exec declined", "mindpage_claim ok", "exec failed"],
    ["mindpage_claim ok", "exec ok"],
  ]);
  await expect.poll(tokens).toEqual(billed());
  expect(["Check the frost", "Write the digest"].map((one) => heard(one)[0].includes(lesson.text))).toEqual([
    false,
    true,
  ]);
  expect((await agent.call("GET …/briefing/{id}", { id: stored[3].id })).given).toEqual([lesson.id]);
});

test("it goes on when the server is away or it has no tool to claim with, and the plugin can be removed", async () => {
  const { run, mindpage, home, hasMade, attempts } = await openClaw({
    "Water the beans": [claim("build"), exec("touch beans")],
    "Now the peas": [exec("touch peas")],
  });
  const chat = (prompt: string, env = {}) =>
    run(["openclaw", "agent", "--local", "--agent", "main", "-m", prompt], env);
  await chat("Water the beans", SERVER_AWAY);
  expect([hasMade("beans"), await attempts()]).toEqual([true, []]);

  await run(["openclaw", "config", "set", "tools.deny", '["mindpage_claim"]']);
  expect(await chat("Now the peas")).toContain("tool policy leaves out mindpage_claim");
  expect(hasMade("peas")).toBe(true);
  expect(await attempts()).toEqual(["mindpage_claim declined", "exec ok", "exec ok"]);

  await mindpage("hooks uninstall openclaw");
  const { plugins } = JSON.parse(readFileSync(join(home, ".openclaw/openclaw.json"), "utf8"));
  expect([plugins.allow, plugins.entries.mindpage]).toEqual([["memory-core"], { enabled: false }]);
  expect(readdirSync(join(home, ".local/share/mindpage/hooks"))).toEqual([]);
});
