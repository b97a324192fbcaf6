import { range } from "d3-array";
import { expect, test } from "vitest";
import { mindpage, newAgent } from "../support/api";
import { commit } from "../support/repository";
import { dayOfYear, runsOn } from "../support/runs";
import { scratchFolder } from "../support/scratch";

const overviewOf = (agent, period = "4w") => agent.call("GET …/overview", { query: { period } });
const kindsOf = ({ findings }) => findings.map(({ kind }) => kind);

test("wakes that keep failing lead, ahead of a gap to target, until one works", async () => {
  const agent = await newAgent({ activityTypes: ["a", "b"].map((key) => ({ key, target: 1 })) });
  await agent.sessions(runsOn(range(40), (day) => ({ type: "a", outcome: day < 36 ? "completed" : "failed" })));
  const { findings } = await overviewOf(agent, "all");
  expect(findings[0]).toMatchObject({
    text: "Its last 4 sessions failed, since 10 Feb.",
    concern: "failing",
    next: { label: "See why", page: "/sessions", query: { outcome: "failed" } },
  });
  await agent.sessions(runsOn([40], () => ({ type: "a", outcome: "completed" })));
  expect(kindsOf(await overviewOf(agent, "all"))[0]).toBe("never-done");
});

test("sessions that attempted no task count among those that finished nothing", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(28), (day) => ({ tasksAttempted: day % 4, tasksSucceeded: Number(day % 4 > 1) })));
  expect((await overviewOf(agent)).findings[0].text).toBe(
    "14 of 28 sessions finished no task: 7 failed, and 7 attempted none.",
  );
});

test("a steady agent on a schedule is told its results and cost, and nothing vacuous", async () => {
  const agent = await newAgent();
  const sessions = ["post", "post", "post", "post", "read"].flatMap((type, hour) =>
    runsOn(range(56), () => ({ type, outcome: "completed" }), hour),
  );
  await agent.sessions(sessions);
  await agent.call("POST …/usage", {
    body: sessions.map(({ id, startedAt }) => ({ at: startedAt, sessionId: id, model: "m", cost: 0.5 })),
  });
  const { findings, isScheduled } = await overviewOf(agent);
  expect(isScheduled).toBe(true);
  expect(findings.map(({ text }) => text)).toEqual(["It completed 140 of 140 sessions, for an estimated $70."]);
});

test("jobs are on a schedule, however unevenly their runs were kept", async () => {
  const agent = await newAgent();
  const runs = (job, days, hour) => runsOn(days, () => ({ type: job, job, outcome: "completed" }), hour);
  await agent.sessions([
    ...runs("mail", [0, 1, 5], 0),
    ...runs("news", [2, 9], 1),
    ...range(2, 22).flatMap((hour) => runs("ping", [9], hour)),
  ]);
  const overview = await overviewOf(agent);
  expect([overview.isScheduled, kindsOf(overview)]).toEqual([true, ["summary"]]);
});

test("one session's calls do not stand for an agent whose other sessions are known from notes", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(12), (day) => ({ guessedType: ["Pond", "Hive", "Beds"][day % 3] })));
  await agent.attempts(
    range(5).map((minute) => ({
      at: new Date(Date.parse(dayOfYear(3)) + minute).toISOString(),
      skill: "bash",
      outcome: "ok",
    })),
  );
  const { lens, findings } = await overviewOf(agent);
  expect([lens, findings[0].text]).toEqual(["activities", "Its records show 12 sessions on 12 days."]);
});

test("a loop that only raises its counter has stopped changing code", async () => {
  const [home, agent] = [scratchFolder(), await newAgent()];
  for (const round of range(34)) {
    const at = new Date(Date.UTC(2026, 2, 1, round)).toISOString();
    commit(home, at, `Round ${round}: ${round < 21 ? "Dig" : "Rest"}`, {
      COUNT: `${round}`,
      ...(round < 21 && { "garden.py": `${round}` }),
    });
  }
  await mindpage(["import", home, "--agent", agent.slug]);
  expect((await overviewOf(agent)).findings[0]).toMatchObject({ kind: "rut", rows: { count: 13 } });
});

test("a rise in cost leads, with a way to before and after", async () => {
  const agent = await newAgent();
  await agent.call("POST …/usage", {
    body: range(56).map((day) => ({ at: dayOfYear(day), model: "m", cost: day < 28 ? 1 : 3 })),
  });
  expect((await overviewOf(agent)).findings[0]).toMatchObject({
    text: "It costs 3.0 times as much: an estimated $3.00 a day, from $1.00.",
    next: { page: "/compare", query: { before: "2026-01-05..2026-02-01", after: "4w" } },
  });
});

test("one cause behind most calls failing is an outage", async () => {
  const agent = await newAgent();
  const attempt = (day) => ({
    at: dayOfYear(day),
    skill: "fetch",
    ...(day % 2 ? { outcome: "ok" } : { outcome: "failed", cause: "rate-limit" }),
  });
  await agent.attempts(range(28).map(attempt));
  const [{ kind, concern, rows }] = (await overviewOf(agent)).findings;
  expect([kind, concern, (await agent.call("GET …/attempts", { query: rows.query })).total]).toEqual([
    "cause",
    "failing",
    14,
  ]);
});

test("a job that stopped is retired, and leaves the briefing, unless it has a target", async () => {
  const agent = await newAgent();
  await agent.sessions([
    ...runsOn(range(10), () => ({ type: "old" }), 1),
    ...runsOn(range(30), () => ({ type: "new" })),
  ]);
  const allowed = async () => (await agent.call("GET …/briefing")).allowed;
  await agent.call("PUT …", { body: { rules: { mode: "off" } } });
  const { findings, retired } = await overviewOf(agent, "2w");
  expect(findings.map(({ text }) => text)).toEqual(["old has had no session since 14 Jan."]);
  expect([retired, await allowed()]).toEqual([["old"], ["new"]]);

  await agent.call("PUT …", { body: { activityTypes: ["old", "new"].map((key) => ({ key, target: 1 })) } });
  expect([(await overviewOf(agent, "2w")).retired, await allowed()]).toEqual([[], ["old", "new"]]);
});

test("an agent that does one thing a day, as it pleases, is on no schedule", async () => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(28), (day) => ({ type: "abacbbdacdcabddbacabcdbaadcb"[day] })));
  expect((await overviewOf(agent)).isScheduled).toBe(false);
});
