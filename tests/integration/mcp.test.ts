import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { coinGives } from "@/lib/mind/lessons/hand-out";
import { OPERATOR_TOKEN, url } from "../support/api";
import { gatedAgent } from "../support/clients";

async function connect(token: string, headers = {}) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}`, ...headers } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", url), { requestInit }));
  return client;
}

test("the official client completes a whole wake", async () => {
  const { agent, own, claimAll } = await gatedAgent({ rules: { maxStreak: 1 } });
  await claimAll("explore");
  const client = await connect(own.key);
  const call = (name: string, input = {}) => client.callTool({ name, arguments: input });

  expect((await client.listTools()).tools.find(({ name }) => name === "claim")?.inputSchema.required).toEqual(["type"]);
  expect((await call("briefing")).content).toEqual([
    { type: "text", text: expect.stringMatching(/^\[mindpage briefing\]/) },
  ]);
  expect(await call("claim", { type: "explore" })).toMatchObject({
    isError: true,
    structuredContent: { allowed: ["build", "write"] },
  });
  const { id } = (await call("claim", { type: "build", trigger: "curiosity" })).structuredContent as { id: string };
  await call("record_attempts", { sessionId: id, attempts: Array(2).fill({ skill: "SQL", outcome: "ok" }) });
  await call("reflect", { text: "Joins are easier than I feared.", sessionId: id });
  await call("wish", { wish: "Charting" });
  await call("write_model", { person: "ada", narrative: "She likes short answers." });
  expect((await call("read_model", { person: "ada" })).structuredContent).toEqual({ text: "She likes short answers." });
  await call("finish_session", { id, summary: "Wrote a query" });
  expect((await call("refresh_self_model")).structuredContent).toEqual({ written: true });
  expect((await call("claim", {})).isError).toBe(true);
  expect(JSON.stringify(await call("finish_session", { id: "nope" }))).toMatch(/no session/i);
  await client.close();

  expect(await agent.call("GET …/sessions/{id}", { id })).toMatchObject({
    outcome: "completed",
    summary: "Wrote a query",
    skills: [{ label: "SQL", count: 2 }],
  });
  expect(await agent.mind()).toMatchObject({ reflections: { total: 1 }, wishes: [{ wish: "Charting" }] });
});

test("a claim's answer holds the lessons that its session is given", async () => {
  const { agent, own } = await gatedAgent();
  const body = { text: "Index before you join.", signature: "Query timed out", trial: true, projects: ["garden"] };
  const lesson = await agent.call("POST …/lessons", { body });
  const id = range(40)
    .map(String)
    .find((session) => coinGives(lesson.id, session));
  const client = await connect(own.key);
  const answer = await client.callTool({ name: "claim", arguments: { id, type: "build", project: "garden" } });
  await client.close();
  expect(answer.structuredContent).toMatchObject({ lessons: [body.text] });
  expect((await agent.call("GET …/briefing/{id}", { id })).given).toEqual([lesson.id]);
});

test("it takes an agent key and nothing else", async () => {
  await expect(connect("unknown")).rejects.toMatchObject({ code: 401 });
  await expect(connect(OPERATOR_TOKEN)).rejects.toMatchObject({ code: 403 });
});

test("it refuses a foreign Origin, even with a good key", async () => {
  const { own } = await gatedAgent();
  for (const origin of ["https://example.org", "http://127.0.0.1:1", "null"])
    await expect(connect(own.key, { origin })).rejects.toMatchObject({ code: 403 });
  const client = await connect(own.key, { origin: url });
  expect(await client.ping()).toEqual({});
  await client.close();
});
