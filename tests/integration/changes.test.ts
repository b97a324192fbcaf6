// @module-tag long

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { newAgent } from "../support/api";
import { dayOfYear, runsOn } from "../support/runs";
import { scratchFolder } from "../support/scratch";
import { importingAgent, SAMPLES } from "./import-support";

const marksOf = async (agent) => (await agent.call("GET …/marks")).marks;
const headlineOf = async (agent) => (await agent.call("GET …/overview", { query: { period: "4w" } })).findings[0];

test("a change of model marks itself, is weighed, and stays away once it is removed", async () => {
  const agent = await newAgent();
  const sessions = ["post", "read"].flatMap((type, hour) =>
    runsOn(
      range(56),
      (day) => ({
        type,
        model: day < 28 ? "old" : "new",
        outcome: day >= 28 && day % 5 === 0 && hour === 0 ? "partial" : "completed",
        measures: { score: day < 28 ? 1 : 2, noise: day % 2 },
      }),
      hour,
    ),
  );
  await agent.sessions(sessions);
  const costOf = ({ type, model }) => (type === "post" && model === "new" ? 5 : 1);
  await agent.call("POST …/usage", {
    body: sessions.map((run) => ({ at: run.startedAt, sessionId: run.id, model: run.model, cost: costOf(run) })),
  });

  const [mark] = await marksOf(agent);
  expect(mark).toMatchObject({ source: "model", day: "2026-02-02", label: "New model: new, after old" });
  const { text, next } = await headlineOf(agent);
  expect(text).toBe("Since the model changed on 2 Feb, a session costs 3.0 times as much.");
  const { effects } = await agent.call("GET …/comparison", { query: next.query });
  const told = Object.fromEntries(
    effects.map((one) => [one.label, [one.before.value, one.after.value, one.beyondChance]]),
  );
  expect(told).toMatchObject({
    Completed: [1, 50 / 56, true],
    post: [1, 5, true],
    read: [1, 1, false],
    score: [1, 2, true],
    noise: [0.5, 0.5, false],
  });

  await agent.call("DELETE …/marks/{id}", { id: mark.id });
  expect([await marksOf(agent), (await headlineOf(agent)).kind]).toEqual([[], "cost"]);
});

test.each([
  ["take turns", (day) => (day % 2 ? "a" : "b")],
  ["are tried once", (day) => (day === 9 || day === 19 ? "b" : "a")],
  ["differ only in spelling", (day) => (day < 10 ? "vendor/a" : "a-20260101")],
])("models that %s make no mark", async (_, modelOn) => {
  const agent = await newAgent();
  await agent.sessions(runsOn(range(20), (day) => ({ model: modelOn(day) })));
  expect(await marksOf(agent)).toEqual([]);
});

function commit(home, day, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env = { PATH: process.env.PATH, HOME: home, GIT_COMMITTER_DATE: dayOfYear(day) };
  for (const command of ["init -q", "add -A", "-c user.name=A -c user.email=a@example.com commit -qm Work"])
    execFileSync("git", command.split(" "), { cwd: home, env, stdio: "ignore" });
}

test("a home's history marks new skills and changes to the prompt, and they go with their last import", async () => {
  const agent = importingAgent();
  const home = scratchFolder();
  commit(home, 0, {
    "AGENTS.md": "Be kind.",
    "skills/a/SKILL.md": "One",
    "sessions.csv": "time,activity\n2026-01-05,a\n",
  });
  commit(home, 1, { "skills/b/SKILL.md": "Two", "src/AGENTS.md": "Not its own prompt." });
  commit(home, 2, { "skills/b/SKILL.md": "Two, reworded" });
  const first = await agent.import(home);
  expect((await agent.import(home)).importId).toBeFalsy();

  commit(home, 3, { "AGENTS.md": "Be brief.", "config.toml": "effort = 1" });
  await agent.import(home);
  const both = [
    { source: "skill", day: "2026-01-06", label: "New skill: b" },
    { source: "commit", day: "2026-01-08", label: "Changed AGENTS.md and config.toml" },
  ];
  expect(await marksOf(agent)).toMatchObject(both);
  await agent.call("DELETE …/imports/{id}", { id: first.importId });
  expect(await marksOf(agent)).toMatchObject(both);
  await agent.call("DELETE …/imports/{id}", { id: (await agent.call("GET …/imports")).imports[0].id });
  expect(await marksOf(agent)).toEqual([]);
});

test.skipIf(!SAMPLES)(
  "miroshark leads with its model switch, and its retired jobs are not recommended (set MINDPAGE_SAMPLES)",
  async () => {
    const agent = importingAgent();
    await agent.import(join(SAMPLES, "../homes/miroshark"));
    expect((await headlineOf(agent)).text).toMatch(/^Since the model changed on 4 Aug, a session costs/);
    expect(await marksOf(agent)).toMatchObject([{ source: "model", day: "2026-08-04" }]);
    const { retired, isScheduled } = await agent.call("GET …/overview");
    expect([retired.length, isScheduled]).toEqual([13, true]);
    expect((await agent.call("GET …/briefing")).allowed.filter((type) => retired.includes(type))).toEqual([]);
  },
);
