// The built plugin in a stand-in for the gateway. `npm run test:harnesses` runs it in OpenClaw itself.

import { join } from "node:path";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { CLAIM_FIRST } from "@/lib/importers/claude-code/results";
import { mindpage, url } from "../support/api";
import { CLI } from "../support/cli";
import { gatedAgent } from "../support/clients";
import { mockServer } from "../support/loop";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch";
import { pi } from "../unit/importers/transcripts";

const { default: plugin } = await import(join(ROOT, "dist/openclaw-plugin/index.js"));
const EXEC = { toolName: "exec", params: { command: "make" } };

async function gateway(server = url) {
  const { agent, own, client } = await gatedAgent();
  // A route is compiled when it is first loaded, which can take longer than the plugin waits.
  await client.briefing({ session: "first" });
  await agent.call("GET …/briefing/{id}", { id: "first" });
  const saved = { MINDPAGE_URL: server, MINDPAGE_TOKEN: own.key, MINDPAGE_DATA_DIR: scratchFolder() };
  const folder = writeFiles({ "connection.json": JSON.stringify(saved) });
  const store = new Sqlite(join(folder, "openclaw-agent.sqlite"));
  store.exec("CREATE TABLE transcript_events (session_id, seq INTEGER PRIMARY KEY, created_at, event_json)");
  const insert = store.prepare("INSERT INTO transcript_events VALUES ('s', NULL, 1, ?)");
  const write = (...lines) => lines.map((line) => insert.run([JSON.stringify(line)]));

  const [handlers, warnings, tools] = [{}, [], []];
  const main = { agent: agent.slug, connection: join(folder, "connection.json"), node: process.execPath, cli: CLI };
  plugin.register({
    pluginConfig: { agents: { main } },
    logger: { warn: (message) => warnings.push(message) },
    runtime: { agent: { resolveAgentDir: () => folder } },
    on: (hook, handler) => (handlers[hook] ??= handler),
    registerTool: (factory) => tools.push(factory({ agentId: "main", sessionId: "s" })),
  });
  const turn =
    (context) =>
    (hook: string, event = {}) =>
      handlers[hook](event, { agentId: "main", sessionId: "s", runId: agent.slug, ...context });
  return { agent, write, turn, warnings, claim: (type: string) => tools[0].execute("call", { type }) };
}

test("a heartbeat in a chat's transcript claims for itself, and is imported onto its claim", async () => {
  const { agent, write, turn, claim, warnings } = await gateway();
  const fire = turn({ trigger: "heartbeat" });
  write(pi.header("s"), pi.prompt(1, "Hello"), pi.reply(2, "Hello"), pi.prompt(3, "[OpenClaw heartbeat poll]"));

  expect((await fire("before_prompt_build")).prependContext).toContain("call the tool mindpage_claim");
  expect(await fire("before_tool_call", { toolName: "read", params: { path: "HEARTBEAT.md" } })).toBeUndefined();
  expect((await fire("before_tool_call", EXEC)).blockReason).toMatch(new RegExp(`^${CLAIM_FIRST}`));
  expect([(await claim("juggling")).details, (await claim("build")).details]).toEqual([
    { status: "denied" },
    { status: "completed" },
  ]);
  expect(await fire("before_tool_call", EXEC)).toBeUndefined();

  write(pi.call(4, "c1", "mindpage_claim"), pi.result(4, "c1"));
  write(pi.call(5, "c2", "exec"), pi.result(5, "c2", { isError: true }), pi.reply(6, "It broke."));
  await fire("agent_end");
  expect((await agent.call("GET …/sessions")).rows).toMatchObject([
    { wake: "heartbeat", type: { key: "build", source: "declared" }, outcome: "failed" },
    { wake: "user", summary: "Hello" },
  ]);
  expect(warnings).toEqual([]);
  expect(process.env.MINDPAGE_TOKEN).toBeUndefined();
});

test("a job's turn gets its lessons before it has an id, and they are recorded under the one it gets", async () => {
  const { agent, write, turn, warnings } = await gateway();
  const lesson = await agent.call("POST …/lessons", { body: { text: "Keep it short.", jobs: ["digest"] } });
  const [fire, prompt] = [turn({ trigger: "cron" }), "[cron:7 digest] Write it"];
  expect((await fire("before_prompt_build", { prompt })).prependContext).toContain(lesson.text);
  write(pi.header("s"), pi.prompt(1, "Hello"), pi.reply(2, "Hello"), pi.prompt(3, prompt), pi.reply(4, "Written."));
  await fire("agent_end");
  const [{ id, job }] = (await agent.call("GET …/sessions", { query: { show: "all" } })).rows;
  expect([job, (await agent.call("GET …/briefing/{id}", { id })).given, warnings]).toEqual(["digest", [lesson.id], []]);
});

test("a subagent and another of the gateway's agents are left alone", async () => {
  const { turn } = await gateway();
  for (const fire of [turn({ sessionKey: "agent:main:subagent:1" }), turn({ agentId: "other" })])
    expect([await fire("before_prompt_build"), await fire("before_tool_call", EXEC)]).toEqual([undefined, undefined]);
});

test("with the server away it warns, and blocks nothing", async () => {
  const down = await mockServer();
  await down.close();
  const { turn, claim, warnings } = await gateway(down.url);
  const fire = turn({ trigger: "cron" });
  for (const hook of ["before_prompt_build", "before_tool_call", "agent_end"])
    expect(await fire(hook, EXEC)).toBeUndefined();
  expect(warnings).toEqual(Array(3).fill(expect.stringContaining("No server answers")));
  expect((await claim("build")).details).toEqual({ status: "skipped" });
});

test("installing without OpenClaw says what is missing", async () => {
  const env = { PATH: scratchFolder() };
  expect(await mindpage(["hooks", "install", "openclaw", "--agent", "a"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("has to be on the PATH"),
  });
});
