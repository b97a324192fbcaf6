// @module-tag long

import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HOME } from "../support/home";
import { scratchEnvironment, writeFiles } from "../support/scratch";
import { importingAgent, SAMPLES } from "./import-support";

const rowsOf = async (agent, kind, query = {}) =>
  (await agent.call(`GET …/${kind}`, { query: { limit: 500, ...query } })).rows;
const slugsOf = async (agent) => (await agent.call("GET …/forest")).leaves.map(({ slug }) => slug);

test("a home is taken by its conventions, and the rest is named and left out", async () => {
  const agent = importingAgent();
  const folder = writeFiles({ ...HOME, "memory/blob.jsonl": Buffer.from([0, 255, 0, 254, 1]) });
  symlinkSync(writeFiles({ "runs.csv": "time,activity\n2026-03-12,Outside\n" }), join(folder, "elsewhere"));
  symlinkSync(".", join(folder, "loop"));
  const { plan, rejected } = await agent.import(folder);

  expect(rejected).toEqual([]);
  expect(
    Object.fromEntries(plan.passedOver.map(({ file, reason }) => [file.slice(folder.length + 1), reason])),
  ).toEqual({
    "USER.md": "about the owner",
    "credentials.json": "may hold secrets",
    elsewhere: "a link that leaves the folder",
    loop: "a link that loops",
    "memory/blob.jsonl": expect.stringContaining("binary"),
    "memory/cron-state.json": "state, cache or configuration",
    "memory/prices.csv": "no sign of sessions, calls or thoughts",
    node_modules: "dependencies and caches",
    "scratch/runs.csv": "state, cache or configuration",
    "sessions/day-12-20260312T090000Z/tasks/1/outcome.json": "part of a session",
    "tests/fixtures/runs.csv": "tests, examples or others' code",
  });
  const id = "day-12-20260312T090000Z";
  expect(await rowsOf(agent, "sessions")).toMatchObject([
    { tasksAttempted: 0, excludedBy: null },
    {
      id,
      startedAt: "2026-03-12T09:00:00.000Z",
      endedAt: "2026-03-12T09:50:00.000Z",
      outcome: "partial",
      measures: { score: 7 },
    },
  ]);
  expect(await rowsOf(agent, "attempts", { sessionId: id })).toMatchObject([
    { topic: "git", outcome: "failed" },
    { topic: "cargo", durationMs: 40 },
  ]);
  expect(await rowsOf(agent, "reflections", { sessionId: id })).toMatchObject([
    { text: "Half of it\n\nThe push failed." },
  ]);
  expect((await rowsOf(agent, "reflections")).at(-1)).toMatchObject({
    at: "2026-03-02T18:30:00.000Z",
    sessionId: null,
  });
  expect((await agent.call("GET …/forest")).leaves).toMatchObject([
    { kind: "noun", title: "What I know" },
    { kind: "verb", skill: "prune" },
  ]);
  expect(await (await agent.call("GET …/export")).text()).not.toMatch(/zqxprivate|sk-abc/);
  expect(await agent.import(folder, "--reread")).toMatchObject({
    created: 0,
    updated: 0,
    leaves: { created: 0, updated: 0 },
  });
});

test("a correction to the plan is previewed, remembered, and forgotten with its import", async () => {
  const agent = importingAgent();
  const folder = writeFiles(HOME);
  const flags = ["--take", "memory/prices.csv=sessions", "--skip", "skills/"];
  expect((await agent.run(folder, ...flags, "--dry-run")).stdout).toMatch(
    /Took memory\/prices.csv as sessions[\s\S]*skills\/: left out by you/,
  );
  const { importId } = await agent.import(folder, ...flags);
  expect((await agent.import(folder)).read).toMatchObject({ sessions: 3, leaves: 1 });
  await agent.call("DELETE …/imports/{id}", { id: importId });
  expect((await agent.import(folder)).read).toMatchObject({ sessions: 2, leaves: 2 });
});

test("the forest follows its files, but not over a prune or the operator's own leaf", async () => {
  const agent = importingAgent();
  const skill = (name, text) => ({ [`skills/${name}/SKILL.md`]: text });
  const long = `## Part\n\n${"Words about hedges. ".repeat(500)}\n\n`.repeat(15);
  const folder = writeFiles({ ...skill("a", "One"), ...skill("b", "One"), ...skill("c", "One"), "MEMORY.md": long });
  await agent.import(folder, "--take", "MEMORY.md");
  expect(await slugsOf(agent)).toEqual(["memory-memory", "memory-memory.2", "a", "b", "c"]);
  await agent.call("DELETE …/leaves/{slug}", { slug: "a" });
  await agent.call("PUT …/leaves/{slug}", { slug: "b", body: { kind: "verb", branch: "skills", content: "Mine" } });
  const before = (await agent.call("GET …/forest")).root;

  writeFiles({ ...skill("a", "Two"), ...skill("b", "Two"), ...skill("c", "Two"), "MEMORY.md": "Short" }, folder);
  const { importId, leaves, notices } = await agent.import(folder);
  expect(leaves).toMatchObject({ created: 0, updated: 2 });
  expect(notices.map(({ message }) => message).join()).toMatch(
    /"a" was pruned.*"b" was grafted by other means|"b" was grafted.*"a" was pruned/,
  );
  expect(await slugsOf(agent)).toEqual(["memory-memory", "b", "c"]);
  await agent.call("DELETE …/imports/{id}", { id: importId });
  expect((await agent.call("GET …/forest")).root).toBe(before);

  await agent.import(folder);
  await agent.call("DELETE …/leaves", { query: { branch: "memory" } });
  expect(await (await agent.call("GET …/export")).text()).not.toContain("hedges");
});

test("a lone journal is dated from git and gives sessions, until a log of the sessions arrives", async () => {
  const agent = importingAgent();
  const folder = writeFiles({ "JOURNAL.md": "## Day 2 — 09:00 — Fixed the gate\n\nIt shuts.\n" });
  const env = scratchEnvironment({ GIT_AUTHOR_DATE: "2026-03-02T09:30:00Z" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.org", ...args], {
      cwd: folder,
      env,
      stdio: "ignore",
    });
  for (const command of [["init"], ["add", "."], ["commit", "-m", "a"]]) git(...command);
  await agent.import(folder);
  expect(await rowsOf(agent, "sessions")).toMatchObject([
    { startedAt: "2026-03-02T09:00:00.000Z", type: { source: "inferred" } },
  ]);

  await agent.import(writeFiles({ "runs.csv": "id,time,activity\nr1,2026-03-02 09:01,Mend\n" }, folder));
  expect(await rowsOf(agent, "sessions")).toMatchObject([{ id: "r1" }]);
  expect(await rowsOf(agent, "reflections")).toMatchObject([{ sessionId: "r1" }]);
});

describe.skipIf(!SAMPLES)("real homes (set MINDPAGE_SAMPLES)", () => {
  const home = (name) => join(SAMPLES, "../homes", name);

  test("miroshark", async () => {
    const agent = importingAgent();
    expect(await agent.import(home("miroshark"))).toMatchObject({ rejected: [], read: { sessions: 331, leaves: 12 } });
    const mind = await agent.mind();
    expect(mind.usage).toMatchObject({
      input: 464_504,
      output: 4_826_948,
      cacheRead: 486_680_839,
      cacheWrite: 20_440_417,
    });
    expect(mind.distribution).toHaveLength(21);
    const entries = await rowsOf(agent, "reflections");
    // Two of its 47 logs are of one day.
    expect(new Set(entries.map(({ at }) => at.slice(0, 10))).size).toBe(46);
    expect(entries.filter(({ sessionId }) => sessionId).length).toBeGreaterThan(entries.length * 0.75);
    expect(await agent.import(home("miroshark"), "--reread")).toMatchObject({ created: 0, updated: 0 });
  });

  test("yyds", { timeout: 600_000 }, async () => {
    const agent = importingAgent();
    const read = { sessions: 276, attempts: 96_144, reflections: 453 + 322, leaves: 14 };
    expect(await agent.import(home("yyds"))).toMatchObject({ read, rejectedCount: 14, created: 97_195 });
    expect((await agent.mind()).outcomes).toMatchObject({ completed: 99, partial: 62, failed: 48, unknown: 67 });
    expect((await agent.mind({ period: "2026-07-20..2026-08-16" })).sessions.total).toBe(81);
    expect((await agent.call("GET …/overview", { query: { period: "4w" } })).findings[0]).toMatchObject({
      kind: "results",
      text: "45 of 81 sessions finished no task: 13 failed, and 32 attempted none.",
    });
    const [latest] = await rowsOf(agent, "reflections", { search: "two things I couldn't see" });
    expect(latest).toMatchObject({ at: "2026-08-12T09:14:00.000Z", sessionId: expect.stringMatching(/^day-165/) });
    expect(await agent.import(home("yyds"))).toMatchObject({ created: 0, updated: 0, importId: null });
  });
});

test("the command says what a leaf is", async () => {
  expect((await importingAgent().run(writeFiles(HOME))).stdout).toMatch(
    /Leaves \(documents that the agent can look answers up in\): [1-9]\d* added/,
  );
});
