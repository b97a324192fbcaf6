import { range } from "d3-array";
import { afterEach, expect, test, vi } from "vitest";
import { findAgent } from "@/lib/server/db/agents/agents";
import { database } from "@/lib/server/db/client";
import { deleteStanding } from "@/lib/server/db/findings/standings";
import { prepare } from "@/lib/server/services/derived/prepare";
import { newAgent, OPERATOR_TOKEN, operator, url } from "../support/api";
import { importText } from "../support/import";
import { mockServer } from "../support/loop";

const upkeep = () => operator("POST /api/v1/upkeep", {});
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const FAILED = { outcome: "failed", signature: "Invalid key" };
/** Runs of one job, numbered by the minute. The fortieth is now. A person's wakes have no cadence, and so no silence. */
const runs = (minutes, fields = { outcome: "completed" }) =>
  minutes.map((minute) => ({
    id: `run-${minute}`,
    startedAt: hoursAgo((40 - minute) / 60),
    job: "report",
    wake: "user",
    ...fields,
  }));
const rowOf = async ({ slug }) => (await operator("GET /api/v1/attention", {})).agents.find((row) => row.slug === slug);
const putAway = (agent, id, dismissed = true) => agent.call("PATCH …/findings/{id}", { id, body: { dismissed } });

afterEach(() => vi.useRealTimers());

async function failingAgent(reply, suffix = "") {
  const agent = await newAgent();
  const webhook = await mockServer(reply);
  await agent.call("PUT …/alerts/webhook", { body: { url: webhook.url + suffix } });
  await agent.sessions([...runs(range(20)), ...runs(range(20, 24), FAILED)]);
  return { agent, webhook, events: () => webhook.received.map(({ body }) => body.event) };
}

/** Whether each screen tells of the job. */
async function screensOf(agent) {
  const screens = [
    (await agent.call("GET …/overview")).findings,
    (await rowOf(agent)).reasons,
    (await agent.call("GET …/digest")).lines,
    (await agent.call("GET …/briefing")).text,
  ];
  return screens.map((screen) => /job report|sessions of report/.test(JSON.stringify(screen)));
}

test("one cause is one finding, which opens its sessions, and is put away on every screen until it is worse", async () => {
  const { agent, events } = await failingAgent();
  await upkeep();
  const { findings, status } = await agent.call("GET …/findings");
  expect([status, findings]).toMatchObject(["needs-you", [{ kind: "job", quotes: [{ text: "Invalid key" }] }]]);
  const [{ id, rows }] = findings;
  const listed = (await agent.call("GET …/sessions", { query: rows.query })).rows;
  expect(listed.map((row) => `${row.id} ${row.signature}`)).toEqual(
    [23, 22, 21, 20].map((minute) => `run-${minute} Invalid key`),
  );
  expect(await screensOf(agent)).toEqual([true, true, true, true]);

  await putAway(agent, id);
  await agent.sessions(runs([24, 25], FAILED));
  await upkeep();
  expect([await screensOf(agent), (await rowOf(agent)).status]).toEqual([[false, false, false, false], "fine"]);

  await agent.sessions(runs([26, 27], FAILED));
  await upkeep();
  expect((await agent.call("GET …/findings")).findings[0].id).toBe(id);
  expect(events()).toEqual(["opened", "opened"]);
  await expect(putAway(agent, "job-nothing")).rejects.toMatchObject({ status: 404 });
});

test("what was put away comes back when asked, and when it has recovered and returned", async () => {
  const { agent } = await failingAgent();
  const [{ id }] = (await agent.call("GET …/findings")).findings;
  const status = async () => (await agent.call("GET …/findings")).status;
  await putAway(agent, id);
  await putAway(agent, id, false);
  expect(await status()).toBe("needs-you");
  await putAway(agent, id);
  await agent.sessions(runs(range(24, 30)));
  await prepare(agent.slug);
  await agent.sessions(runs(range(30, 36), FAILED));
  expect(await status()).toBe("needs-you");
});

test("a remark on a period can be put away too", async () => {
  const agent = await newAgent({ activityTypes: ["a", "b"].map((key) => ({ key, target: 1 })) });
  await agent.sessions(range(12).map((hour) => ({ startedAt: `2026-01-05T${10 + hour}:00Z`, type: "a" })));
  const [{ id, kind }] = (await agent.call("GET …/overview")).findings;
  await putAway(agent, id);
  await upkeep();
  const { findings, dismissed } = await agent.call("GET …/overview");
  expect([kind, findings.some((one) => one.id === id), dismissed.length]).toEqual(["never-done", false, 1]);
});

test("there is no all-clear without outcomes, or long after the last record", async () => {
  const [blind, old] = [await newAgent(), await newAgent()];
  await blind.sessions(runs([38, 39], {}));
  await old.sessions(range(5).map((day) => ({ startedAt: hoursAgo(24 * (200 + day)), outcome: "failed" })));
  expect(await rowOf(blind)).toMatchObject({
    status: "unknown",
    doubt: { text: "None of its last 2 sessions says how it went." },
  });
  expect(await rowOf(old)).toMatchObject({ status: "unknown", isCurrent: false, reasons: [{ kind: "results" }] });
});

test("a standing that is rebuilt equals the one that was kept", async () => {
  const { agent } = await failingAgent();
  vi.useFakeTimers({ toFake: ["Date"] });
  const { id: agentId } = await findAgent(database(), agent.slug);
  const stored = () => database().standing.findUnique({ where: { agentId }, omit: { stamp: true } });
  for (const minute of [24, 25]) {
    await agent.sessions(runs([minute], FAILED));
    await prepare(agent.slug);
  }
  const kept = await stored();
  // A new revision, so that nothing in memory answers for it.
  await database().agent.update({ where: { id: agentId }, data: { revision: { increment: 1 } } });
  await deleteStanding(database(), agentId);
  await prepare(agent.slug);
  expect([kept.summary.findings.length, await stored()]).toEqual([1, kept]);
});

test("what an import raised is gone once it is taken back", async () => {
  const agent = await newAgent();
  const rows = range(12).map((hour) =>
    JSON.stringify({ startedAt: hoursAgo(12 - hour), type: "a", outcome: "failed" }),
  );
  await importText(agent, "log.jsonl", rows.join("\n"));
  await upkeep();
  expect((await agent.call("GET …/alerts")).alerts).toMatchObject([{ kind: "failing" }]);
  await agent.call("DELETE …/imports/{id}", { id: (await agent.call("GET …/imports")).imports[0].id });
  expect([(await agent.call("GET …/alerts")).alerts, (await agent.call("GET …/findings")).findings]).toEqual([[], []]);
});

test("a rule that is loosened with the token is a finding, which the token cannot put away", async () => {
  const agent = await newAgent({ rules: { mode: "enforce" } });
  const signIn = await fetch(`${url}/auth?token=${OPERATOR_TOKEN}`, { redirect: "manual" });
  const headers = {
    cookie: signIn.headers.get("set-cookie").split(";")[0],
    origin: url,
    "content-type": "application/json",
  };
  const inBrowser = (method, path, body) =>
    fetch(`${url}/api/v1/agents/${agent.slug}${path}`, { method, headers, body: JSON.stringify(body) });
  const found = async () => (await agent.call("GET …/findings")).findings;
  await inBrowser("PUT", "", { rules: { maxStreak: 5 } });
  await agent.call("PUT …", { body: { rules: { maxStreak: 4 } } });
  expect(await found()).toEqual([]);

  for (const mode of ["off", "enforce"]) await agent.call("PUT …", { body: { rules: { mode } } });
  await upkeep();
  const [{ id, text }] = await found();
  expect([text, (await rowOf(agent)).status]).toEqual([
    expect.stringContaining("the gate went from enforce to off"),
    "needs-you",
  ]);
  await expect(putAway(agent, id)).rejects.toMatchObject({ status: 403 });
  await inBrowser("PATCH", `/findings/${id}`, { dismissed: true });
  expect(await found()).toEqual([]);
});

test("one setting erases signatures and corrections, with the findings that quote them, and keeps no more", async () => {
  const { agent } = await failingAgent();
  const send = async (id) => {
    await agent.sessions({
      id,
      startedAt: hoursAgo(1),
      signature: "Invalid key",
      corrections: [{ at: hoursAgo(1), text: "Invalid key!" }],
    });
    await agent.attempts({ at: hoursAgo(1), skill: id, outcome: "failed", signature: "Invalid key" });
  };
  await send("before");
  await upkeep();
  await agent.call("PUT …", { body: { keepSignatures: false } });
  await send("after");
  const left = [
    await (await agent.call("GET …/export")).text(),
    await agent.call("GET …/overview"),
    await rowOf(agent),
  ];
  expect(JSON.stringify(left)).not.toContain("Invalid key");
});

test.each([
  ["#slack", { status: 404, body: "no_service" }, 1, "404 (no_service). It no longer exists"],
  [
    "#discord",
    { status: 429, body: { message: "You are being rate limited.", retry_after: 300 } },
    2,
    "429 (You are being rate limited.)",
  ],
])(
  "a refusal by %s is told with its reason, and tried again only when it may be",
  async (service, reply, tries, reason) => {
    const { agent, events } = await failingAgent(() => reply, service);
    const start = Date.now();
    const sentBy = async (minutes) => {
      vi.useFakeTimers({ toFake: ["Date"], now: start + minutes * 60_000 });
      await upkeep();
      return events().length;
    };
    expect([await sentBy(0), await sentBy(2), await sentBy(6)]).toEqual([1, 1, tries]);
    expect((await agent.call("GET …/alerts")).alerts[0].failure).toContain(reason);
  },
);
