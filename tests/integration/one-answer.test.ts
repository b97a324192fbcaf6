import { range } from "d3-array";
import { afterEach, expect, test, vi } from "vitest";
import { newAgent } from "../support/api";
import { dayOfYear, runsOn } from "../support/runs";

afterEach(() => vi.useRealTimers());

const compare = (agent, before, after) => agent.call("GET …/comparison", { query: { before, after } });
const totalBehind = async (agent, { of, query }) => (await agent.call(`GET …/${of}`, { query })).total;

test("cheaper runs are cheaper in Before and after too, though it does more of the dear ones", async () => {
  const agent = await newAgent();
  const sessions = range(5).flatMap((hour) =>
    runsOn(
      range(56),
      (day) => ({ type: hour < (day < 28 ? 1 : 4) ? "dear" : "cheap", model: day < 28 ? "old" : "new" }),
      hour,
    ),
  );
  await agent.sessions(sessions);
  const costOf = ({ type, model }) => (type === "dear" ? 10 : 1) * (model === "new" ? 0.6 : 1);
  await agent.call("POST …/usage", {
    body: sessions.map((run) => ({ at: run.startedAt, sessionId: run.id, model: run.model, cost: costOf(run) })),
  });
  const { text, next } = (await agent.call("GET …/overview", { query: { period: "4w" } })).findings.find(
    ({ kind }) => kind === "change",
  );
  const { before, after, note } = (await compare(agent, next.query.before, next.query.after)).effects.find(
    ({ kind }) => kind === "cost",
  );
  expect(text).toContain("a session costs 40% less");
  expect(after.value / before.value).toBeCloseTo(0.6);
  expect(note).toContain("more of its dearer activities");
});

test("sessions that finished no task are those that its link opens, and the digest's parts add up", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(28), (day) => ({ tasksAttempted: day % 4, tasksSucceeded: Number(day % 4 > 1) })));
  const [{ rows }] = (await agent.call("GET …/overview", { query: { period: "4w" } })).findings;
  expect([rows.count, await totalBehind(agent, rows)]).toEqual([14, 14]);
  expect((await agent.call("GET …/digest", { query: { period: "4w" } })).text).toContain(
    "28 sessions, against 0 before: 14 partial, 7 failed and 7 with no task.",
  );
});

test("several activities that stopped open together", async () => {
  const agent = await newAgent();
  await agent.sessions(
    ["a", "b", "c"].flatMap((type, hour) => runsOn(range(hour < 2 ? 10 : 30), () => ({ type }), hour)),
  );
  const { rows } = (await agent.call("GET …/overview")).findings.find(({ kind }) => kind === "stopped");
  expect(await totalBehind(agent, rows)).toBe(20);
});

test("on a Wednesday, a week is held against the first three days of another", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(10), (day) => ({ type: day === 5 ? "Triage" : "Build" })));
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(dayOfYear(9, 3)) });
  const { before } = await agent.call("GET …/overview", { query: { period: "2026-W03" } });
  const comparison = await compare(agent, "2026-W02", "2026-W03");
  expect([before, comparison.before].map(({ period, mind }) => [period.name, mind.sessions.total])).toEqual(
    Array(2).fill(["2026-01-05..2026-01-07", 3]),
  );
});

test("two pins that looked back differently are not compared", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(28), () => ({})));
  const pin = async (lookback) =>
    `pin:${(await agent.call("POST …/pins", { body: { label: lookback, period: "2026-W05", lookback } })).id}`;
  await expect(compare(agent, await pin("4"), await pin("1"))).rejects.toThrow(/looked back for different/);
});

test("a wish for an ability has one state, and one for what it had already has not come true", async () => {
  const agent = await newAgent();
  await agent.attempts(
    range(12).map((day) => ({
      at: dayOfYear(day),
      sessionId: `${day}`,
      skill: "Bash",
      program: "git status",
      outcome: "ok",
    })),
  );
  await agent.reflections({ at: dayOfYear(11), text: "One day.", wishes: ["Version control"] });
  const { portrait, findings } = await agent.call("GET …/overview", { query: { period: "all", lens: "abilities" } });
  const { wishes } = await agent.call("GET …/wishes");
  expect([wishes[0].state, portrait.spokes.map(({ wish }) => wish?.state)]).toEqual(["acquired", ["acquired"]]);
  expect(findings.map(({ kind }) => kind)).not.toContain("wish-met");
});

test("one stray session long before the rest makes no activity new, and no chart open on it", async () => {
  const agent = await newAgent();
  await agent.sessions([
    ...runsOn([0], () => ({ type: "a" })),
    ...runsOn(range(238, 259), (day) => ({ type: "bc"[day % 2] })),
  ]);
  const { findings, portrait } = await agent.call("GET …/overview");
  expect([findings.some(({ kind }) => kind === "new-type"), portrait.weeks.length]).toEqual([false, 3]);
});
