import { describe, expect, test } from "vitest";
import { attemptsAt } from "../support/agent";
import { newAgent } from "../support/api";

const sessionsOf = (day, types, fields = {}) =>
  types.map((type, minute) => ({
    startedAt: new Date(Date.parse(day) + minute * 60_000).toISOString(),
    type,
    ...fields,
  }));
const findingsOf = async (agent, period) => (await agent.call("GET …/overview", { query: { period } })).findings;

test("a figure with no data is null", async () => {
  const agent = await newAgent({ activityTypes: [{ key: "a" }, { key: "b" }] });
  expect(await agent.mind()).toMatchObject({
    distribution: [{ share: null, target: null }, { share: null }],
    evenness: null,
    triggerCoverage: { share: null },
    spRatio: null,
    longestStreak: null,
  });
  expect((await agent.call("GET …/snapshots")).snapshots).toEqual([]);
});

test("a period is [from, to), to the millisecond", async () => {
  const agent = await newAgent();
  await agent.sessions(sessionsOf("2026-12-07T10:00:00Z", ["a", "b", "c"]));
  const { distribution } = await agent.mind({ from: "2026-12-07T11:01:00+01:00", to: "2026-12-07T10:02:00Z" });
  expect(distribution.map(({ count }) => count)).toEqual([0, 1, 0]);
  await expect(agent.mind({ from: "2026-12-08", to: "2026-12-07" })).rejects.toThrow(/from: must not be later/);
  await expect(agent.mind({ period: "2026-W60" })).rejects.toThrow(/is no period/);
});

test("snapshots keep empty weeks, and look back 1, 4 or all weeks", async () => {
  const agent = await newAgent();
  await agent.attempts(["2026-01-05", "2026-01-26", "2026-02-09"].map((at) => ({ at, skill: "a", outcome: "ok" })));
  const okByWeek = async (lookback) =>
    (await agent.call("GET …/snapshots", { query: { lookback } })).snapshots.map(({ skills }) => skills[0]?.ok ?? 0);
  expect(await okByWeek("1")).toEqual([1, 0, 0, 1, 0, 1]);
  expect(await okByWeek(undefined)).toEqual([1, 1, 1, 2, 1, 2]);
  expect(await okByWeek("all")).toEqual([1, 1, 1, 2, 2, 3]);
});

test("the pages and a fixed share look back on all weeks when the latest four would draw nothing", async () => {
  const agent = await newAgent();
  await agent.attempts(attemptsAt("2026-01-05", 60, { skill: "a", outcome: "ok" }));
  expect((await agent.call("GET …/weeks")).lookback).toBe("4");
  await agent.sessions(sessionsOf("2026-06-01", ["build", undefined]));
  expect((await agent.call("GET …/weeks")).lookback).toBe("all");

  const shared = () => agent.call("POST …/shares/preview", { body: { snapshot: "2026-W23", includeActivity: true } });
  const before = await shared();
  expect(before).toMatchObject({ portrait: { spokes: [{ ok: 60 }] }, activity: { sessions: 1 } });
  expect(before.portrait.weeks[0].week).toBe("2026-W02");
  await agent.attempts(attemptsAt("2026-07-06", 60, { skill: "a", outcome: "ok" }));
  expect(await shared()).toEqual(before);
});

test("of too many types, the busiest get the colours", async () => {
  const agent = await newAgent();
  await agent.sessions(sessionsOf("2026-01-05", [..."abcdefghh"]));
  expect((await agent.call("GET …/palette")).types.map(({ key }) => key)).toEqual([..."habcdef"]);
});

test("the summary names a tie as one", async () => {
  const agent = await newAgent();
  await agent.sessions(sessionsOf("2026-01-05", [..."abc"]));
  expect((await findingsOf(agent, "all"))[0].text).toBe("3 sessions went evenly to 3 activities.");
});

test("each week uses the targets in force then", async () => {
  const agent = await newAgent({
    activityTypes: [
      { key: "a", target: 1 },
      { key: "b", target: 1 },
    ],
  });
  await agent.sessions([...sessionsOf("2026-01-05", ["a"]), ...sessionsOf("2026-01-12", ["a"])]);
  await agent.call("PUT …", { body: { activityTypes: [{ key: "B", target: 3 }], effectiveFrom: "2026-01-12" } });
  const { snapshots } = await agent.call("GET …/snapshots");
  expect(snapshots.map(({ distribution }) => distribution.map(({ target }) => target))).toEqual([
    [0.5, 0.5],
    [0.25, 0.75],
  ]);
});

test("the default period is never empty, however old the history", async () => {
  const agent = await newAgent();
  await agent.sessions(sessionsOf("2019-03-04", ["a", "b"]));
  expect(await agent.call("GET …/overview")).toMatchObject({
    period: { name: "2019-W10" },
    mind: { sessions: { total: 2 } },
  });
});

test("a pin never changes, and compares with a week or a range", async () => {
  const agent = await newAgent();
  await agent.sessions(sessionsOf("2026-01-05", Array(20).fill("a")));
  await agent.attempts(attemptsAt("2026-01-05", 30, { skill: "old", outcome: "ok" }));
  const pin = await agent.call("POST …/pins", { body: { label: "Then", period: "2026-W02" } });
  await agent.sessions(sessionsOf("2026-01-06", Array(20).fill("b")));
  await agent.attempts(attemptsAt("2026-01-06", 3, { skill: "new", outcome: "ok" }));
  const comparison = await agent.call("GET …/comparison", {
    query: { before: `pin:${pin.id}`, after: "2026-01-06..2026-01-06" },
  });
  expect(comparison.before.mind.sessions.total).toBe(20);
  expect(comparison.types[0]).toMatchObject({ key: "a", before: 1, after: 0, beyondChance: true });
  expect(comparison.skills.map(({ key, change }) => `${key} ${change}`)).toEqual(["old lost", "new gained"]);
});

describe("findings", () => {
  test("a type never done is the headline, ahead of a real gap to target", async () => {
    const agent = await newAgent({ activityTypes: ["a", "b", "c"].map((key) => ({ key, target: 1 })) });
    await agent.sessions(sessionsOf("2026-01-05", [...Array(28).fill("a"), "b", "b"]));
    expect((await findingsOf(agent, "all")).map(({ kind }) => kind)).toEqual([
      "never-done",
      "off-target",
      "off-target",
      "streak",
    ]);
  });

  test("a weakening skill and a mistaken self-rating each open their rows", async () => {
    const agent = await newAgent();
    await agent.attempts([
      ...attemptsAt("2026-01-05", 30, { skill: "Deploy", outcome: "ok" }),
      ...attemptsAt("2026-02-09", 12, { skill: "Deploy", outcome: "failed" }),
    ]);
    await agent.reflections(
      attemptsAt("2026-02-10", 5, { text: "Releases are routine.", skills: [{ skill: "deploy", strength: 0.9 }] }),
    );
    const findings = await findingsOf(agent, "2026-W07");
    expect(findings.map(({ kind }) => kind)).toEqual(["weakening", "self-rating"]);
    const totals = await Promise.all(
      findings.map(async ({ rows }) => (await agent.call(`GET …/${rows.of}`, { query: rows.query })).total),
    );
    expect(totals).toEqual([12, 12]);
    expect(findings.map(({ rows }) => rows.count)).toEqual(totals);
  });
});

test("lists page by cursor through rows of one instant, and search for text as text", async () => {
  const agent = await newAgent();
  await agent.sessions(
    ["100%", "a_b", "'; DROP TABLE", "plain", "more"].map((summary, id) => ({ id, startedAt: "2026-01-05", summary })),
  );
  const ids = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await agent.call("GET …/sessions", { query: { limit: 2, cursor } });
    ids.push(...page.rows.map(({ id }) => id));
    cursor = page.next;
  }
  expect(ids).toEqual(["4", "3", "2", "1", "0"]);
  for (const search of ["%", "_", "'; drop"])
    expect((await agent.call("GET …/sessions", { query: { search } })).total).toBe(1);
});
