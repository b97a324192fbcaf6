// @module-tag long

import { afterEach, expect, test, vi } from "vitest";
import { newAgent, operator } from "../support/api";
import { importText } from "../support/import";
import { lately, mockServer } from "../support/loop";

const upkeep = () => Promise.all([1, 2].map(() => operator("POST /api/v1/upkeep", {})));
const alternating = (pairs: number) => Array(pairs).fill(["a", "b"]).flat();

afterEach(() => vi.useRealTimers());

async function watched(reply?: Parameters<typeof mockServer>[0]) {
  const agent = await newAgent({
    activityTypes: [
      { key: "a", target: 1 },
      { key: "b", target: 1 },
    ],
  });
  const webhook = await mockServer(reply);
  await agent.call("PUT …/alerts/webhook", { body: { url: webhook.url } });
  const events = () => webhook.received.map(({ body }) => `${(body.alert as { kind: string }).kind} ${body.event}`);
  return { agent, webhook, events };
}

test("silence beyond the usual cadence is told once, and so is the recovery", async () => {
  const { agent, events } = await watched();
  await agent.sessions(lately(alternating(6), 30, 300));
  await upkeep();
  await upkeep();
  expect((await agent.call("GET …/alerts")).alerts).toMatchObject([
    { message: "It has been silent for 5 hours; its sessions are usually 30 minutes apart.", resolvedAt: null },
  ]);
  await agent.sessions({ ...lately(["a"], 1)[0], outcome: "idle" });
  await upkeep();
  await upkeep();
  expect(events()).toEqual(["silence opened", "silence resolved"]);
});

test("a history that ended long before it was imported is no silence", async () => {
  const agent = await newAgent();
  await agent.sessions(lately(Array(12).fill("read"), 30, 60 * 24 * 60));
  await operator("POST /api/v1/upkeep", {});
  expect((await agent.call("GET …/alerts")).alerts).toEqual([]);
});

test("a pause that it makes every night is no silence", async () => {
  const { agent, events } = await watched();
  await agent.sessions([0, 1, 2].flatMap((day) => lately(alternating(8), 30, 600 + day * 1440)));
  await upkeep();
  expect(events()).toEqual([]);
});

test("a fixation and a starved type each begin once and end once", async () => {
  const { agent, events } = await watched();
  await agent.sessions(lately(Array(20).fill("a"), 30, 20));
  await upkeep();
  expect(events().sort()).toEqual(["fixation opened", "starved opened"]);
  await agent.sessions(lately(Array(5).fill("b"), 1, 12));
  await upkeep();
  expect(events().slice(2)).toEqual(["starved resolved"]);
  await agent.sessions(lately(Array(5).fill("b"), 1));
  await upkeep();
  expect(events().slice(3)).toEqual(["fixation resolved"]);
});

test("what the webhook refuses is shown, and sent again later", async () => {
  const { agent, events } = await watched((count) => ({ status: count === 1 ? 500 : 200 }));
  await agent.sessions(lately(alternating(6), 30, 300));
  await upkeep();
  expect((await agent.call("GET …/alerts")).alerts[0]?.failure).toBe("The webhook answered 500.");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  await upkeep();
  await upkeep();
  expect(events()).toEqual(["silence opened", "silence opened"]);
  expect((await agent.call("GET …/alerts")).alerts[0]?.failure).toBeNull();
});

test("a webhook can be tried, is refused unless it is an address, and stays out of an export", async () => {
  const { agent, webhook } = await watched();
  await agent.call("POST …/alerts/webhook/test");
  expect(webhook.received[0]?.body.event).toBe("test");
  await expect(agent.call("PUT …/alerts/webhook", { body: { url: "my channel" } })).rejects.toThrow(
    /^url: must be an http/,
  );
  expect(await (await agent.call("GET …/export")).text()).not.toContain(webhook.url);
});

const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();

test("an attempt ends a silence, and older sessions do not", async () => {
  const { agent, events } = await watched();
  await agent.sessions(lately(alternating(6), 30, 300));
  await upkeep();
  await agent.sessions(lately(alternating(6), 600, 2000));
  await upkeep();
  expect(events()).toEqual(["silence opened"]);
  await agent.attempts([{ skill: "search", outcome: "ok", at: minutesAgo(0) }]);
  await upkeep();
  expect(events()).toEqual(["silence opened", "silence resolved"]);
});

test("two outages do not teach it to put up with a third, and an open silence tells its present length", async () => {
  const { agent } = await watched();
  await agent.sessions([0, 2600, 5200].flatMap((before) => lately(alternating(20), 30, 1200 + before)));
  await upkeep();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120 * 60_000 });
  await upkeep();
  expect(await agent.call("GET …/alerts")).toMatchObject({
    silentAfter: "90 minutes",
    alerts: [{ message: "It has been silent for 22 hours; its sessions are usually 30 minutes apart." }],
  });
});

test("a loop is an alert with its cost, and the briefing says so in words", async () => {
  const { agent } = await watched();
  await agent.sessions({ id: "stuck", type: "a", startedAt: minutesAgo(40) });
  const times = Array.from({ length: 25 }, (_, index) => minutesAgo(30 - index));
  await agent.attempts(
    times.map((at) => ({ sessionId: "stuck", skill: "poll", outcome: "ok", fingerprint: "same", at })),
  );
  await agent.call("POST …/usage", {
    body: [minutesAgo(35), minutesAgo(20)].map((at) => ({
      id: at,
      sessionId: "stuck",
      at,
      model: "m",
      output: 9,
      cost: 1.5,
    })),
  });
  await upkeep();
  expect((await agent.call("GET …/alerts")).alerts).toMatchObject([
    {
      kind: "loop",
      message: "One session made the same poll call 25 times, with the same result. That cost about $1.50.",
    },
  ]);
  expect((await agent.call("GET …/briefing")).text).toContain("You lately called poll again and again");
});

test("a webhook that is saved during an incident gets its beginning, once, and its end", async () => {
  const agent = await newAgent();
  await agent.sessions(lately(alternating(6), 30, 300));
  await upkeep();
  const { url, received } = await mockServer();
  for (const _ of ["saved", "saved again"]) {
    await agent.call("PUT …/alerts/webhook", { body: { url } });
    await upkeep();
  }
  await agent.sessions(lately(["a"], 1));
  await upkeep();
  expect(received.map(({ body }) => body.event)).toEqual(["opened", "resolved"]);
});

test.each([
  ["a reflection", (agent) => agent.reflections({ at: minutesAgo(0), text: "Still here." })],
  [
    "a refused claim",
    async (agent) => {
      await agent.call("PUT …", { body: { rules: { mode: "enforce" } } });
      await expect(agent.call("POST …/claims", { body: { type: "unheard of" } })).rejects.toMatchObject({
        status: 409,
      });
    },
  ],
])("%s ends a silence", async (_, giveSign) => {
  const { agent, events } = await watched();
  await agent.sessions(lately(alternating(6), 30, 300));
  await upkeep();
  await giveSign(agent);
  await upkeep();
  expect(events()).toEqual(["silence opened", "silence resolved"]);
});

test("an alert ends as soon as the import that caused it is taken back", async () => {
  const agent = await newAgent();
  await importText(
    agent,
    "log.jsonl",
    lately(alternating(6), 30, 300)
      .map((row) => JSON.stringify(row))
      .join("\n"),
  );
  await upkeep();
  const open = async () => (await agent.call("GET …/alerts")).alerts.filter(({ resolvedAt }) => !resolvedAt);
  expect(await open()).toHaveLength(1);
  const { imports } = await agent.call("GET …/imports");
  await agent.call("DELETE …/imports/{id}", { id: imports[0].id });
  expect(await open()).toEqual([]);
});
