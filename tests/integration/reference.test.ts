import { beforeAll, expect, test } from "vitest";
import type { SessionInput } from "@/lib/client";
import twoWeeks from "../fixtures/two-weeks.json";
import type { TestAgent } from "../support/agent";
import { mindpage, newAgent } from "../support/api";

let agent: TestAgent;

beforeAll(async () => {
  agent = await newAgent(twoWeeks.agent);
  await agent.sessions(twoWeeks.sessions as SessionInput[]);
});

test("both weeks together give the published figures", async () => {
  const mind = await agent.mind();
  expect(mind.sessions).toEqual({ total: 54, untyped: 0, excluded: 0 });
  expect(mind.distribution.map(({ count }) => count)).toEqual([11, 13, 7, 6, 8, 9]);
  expect(mind.evenness).toBeCloseTo(0.980843, 6);
  expect(mind.triggerCoverage).toMatchObject({ tagged: 16, total: 54, share: 16 / 54 });
  expect(mind.spRatio).toBe(8.5);
  expect(mind.longestStreak).toMatchObject({ type: "build", length: 4 });
  expect(mind.targetTotal).toBe(97);
  expect(mind.distribution[0]).toMatchObject({ type: "explore", label: "Explore", target: 12 / 97 });
});

test("each week's evenness counts the unused types", async () => {
  const { snapshots } = await agent.call("GET …/snapshots");
  expect(snapshots.map(({ week }) => week)).toEqual(["2026-W49", "2026-W50"]);
  expect(snapshots[0]?.distribution.map(({ count }) => count)).toEqual([6, 3, 0, 0, 2, 3]);
  expect(snapshots[0]?.evenness).toBeCloseTo(0.726272, 6);
  expect(snapshots[1]?.evenness).toBeCloseTo(0.985192, 6);
});

test("Help's 6 of 40 holds its target, and is no finding", async () => {
  const { mind, findings } = await agent.call("GET …/overview", { query: { period: "2026-W50" } });
  const help = mind.distribution.find(({ key }) => key === "help");
  expect(help?.low).toBeCloseTo(0.0706, 4);
  expect(help?.high).toBeCloseTo(0.2907, 4);
  expect(findings.flatMap(({ kind, text }) => (kind === "silence" ? [] : text))).toEqual([
    "Analyze and Help appeared for the first time.",
    "Its work is scattered: 5 projects got 2.6 sessions each.",
  ]);
});

test("the report prints them", async () => {
  const { stdout, code } = await mindpage(["report", "--agent", agent.slug]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Evenness +98\.1%/);
  expect(stdout).toMatch(/Build +13 +24\.1%/);
  expect(JSON.parse((await mindpage(["report", "--agent", agent.slug, "--json"])).stdout)).toEqual(await agent.mind());
});
