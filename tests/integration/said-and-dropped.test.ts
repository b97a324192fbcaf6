import { range } from "d3-array";
import { expect, test } from "vitest";
import { newAgent } from "../support/api";

const on = (day, minute = 0) => new Date(Date.UTC(2026, 0, day, 9, minute)).toISOString();
const found = async (agent, wanted, period = "all") =>
  (await agent.call("GET …/overview", { query: { period } })).findings.filter(({ kind }) => kind === wanted);
const shell = (at, program, outcome, more = {}) => ({
  at,
  skill: "Bash",
  program,
  outcome,
  sessionId: at.slice(0, 10),
  ...more,
});

test("a promise is a finding of its period, which opens exactly its entries", async () => {
  const agent = await newAgent();
  await agent.reflections([
    ...[5, 6, 7, 8, 20].map((day) => ({ at: on(day), text: `Shipped part ${day}. Next: the retry queue.` })),
    { at: on(9), text: "The retry queue is in the way. Next: lunch." },
  ]);
  for (const [period, entries] of [
    ["all", 5],
    ["2026-W02", 4],
  ]) {
    const [{ text, rows }] = await found(agent, "promise", period);
    expect(text).toContain(`“retry queue” would be next: ${entries} entries`);
    expect((await agent.call("GET …/reflections", { query: rows.query })).total).toBe(entries);
  }
  expect(await found(agent, "promise", "2026-W04")).toEqual([]);
});

test("an ability left after a failure is a finding and a direction, until it is tried again", async () => {
  const agent = await newAgent();
  await agent.sessions({ id: "2026-01-05", startedAt: on(5), type: "Code" });
  await agent.attempts([
    shell(on(5), "cargo test", "ok"),
    shell(on(5, 1), "cargo test", "failed", { cause: "check-failed" }),
    shell(on(5, 2), "cargo build", "failed", { cause: "check-failed" }),
    shell(on(5, 3), "cargo build", "ok"),
    shell(on(5, 4), "curl", "failed", { cause: "network" }),
    ...range(6, 16).map((day) => shell(on(day), "git status", "ok")),
  ]);
  const [dropped, ...others] = await found(agent, "dropped");
  expect([dropped.text, others]).toEqual([
    "It has not used “Testing” since it failed on 5 Jan 2026 (a test, lint or build failed), in 10 days of work.",
    [],
  ]);
  expect((await agent.call("GET …/attempts", { query: dropped.rows.query })).total).toBe(2);
  expect(await agent.call("POST …/directions", { body: dropped.next.direction })).toMatchObject({ type: "Code" });
  await agent.attempts(shell(on(16), "cargo test", "ok"));
  expect(await found(agent, "dropped")).toEqual([]);
});

test("one bad session is no change in any lens, and a collapse is, with its week", async () => {
  const agent = await newAgent();
  const session = (day, id, calls, outcome) =>
    range(calls).map((call) => shell(on(day, call), "cargo test", outcome, { sessionId: `${day}-${id}` }));
  const week = (day, outcome) => range(8).flatMap((id) => session(day, id, 4, outcome));
  await agent.attempts([
    ...week(5, "ok"),
    ...week(12, "ok"),
    ...session(13, "bad", 30, "failed"),
    ...week(40, "failed"),
  ]);
  const change = async (after, lens) =>
    (await agent.call("GET …/comparison", { query: { before: "2026-W02", after, lookback: "1", lens } })).skills[0]
      .change;
  for (const lens of ["tools", "abilities"]) {
    expect([await change("2026-W03", lens), await change("2026-W07", lens)]).toEqual(["within-chance", "weaker"]);
  }
  expect((await found(agent, "weakening")).map(({ text }) => text.split(" ")[0])).toEqual(["Testing"]);
  const turn = { firstDay: "2026-02-09", change: "weaker" };
  expect(await agent.call("GET …/ability", { query: { ability: "testing" } })).toMatchObject({ turn });
  expect(await agent.call("GET …/evidence", { query: { skill: "Bash" } })).toMatchObject({ turn });
});

test("the composed self-model tells of abilities, causes, ghosts and lessons", async () => {
  const agent = await newAgent();
  await agent.attempts([
    ...range(30).map((call) => shell(on(5, call), "git status", "ok")),
    ...range(6).flatMap((call) => [
      shell(on(6, 2 * call), "cargo test", "failed", { cause: "check-failed" }),
      shell(on(6, 2 * call + 1), "cargo test", "ok"),
    ]),
    shell(on(6, 30), "jq", "failed", { cause: "missing", missing: { kind: "program", name: "jq" } }),
  ]);
  await agent.reflections({
    at: on(6),
    text: "A long day. Before pushing, run the tests. Never spend three sessions on a typo.",
  });
  const { narrative } = (await agent.call("POST …/self-model/reflect", {})).selfModel;
  expect(narrative).toBe(
    "I can rely on myself for version control. I often fail at testing. When I fail, it is often because my work does not pass its checks. I have reached for jq, and found nothing there. A lesson of mine: “Before pushing, run the tests”.",
  );
});
