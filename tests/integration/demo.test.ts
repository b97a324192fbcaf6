// @module-tag long

import { expect, test } from "vitest";
import { agentOn } from "../support/agent";
import { operator } from "../support/api";

test("the demo tells its story", async () => {
  const { slug, demo: isMarked } = await operator("POST /api/v1/demo", {});
  const demo = agentOn(operator, slug);
  const mind = await demo.mind();
  const { snapshots } = await demo.call("GET …/snapshots");
  const { findings } = await demo.call("GET …/overview", { query: { period: "4w" } });

  expect(isMarked).toBe(true);
  expect(snapshots.length).toBeGreaterThanOrEqual(12);
  expect(snapshots[1]?.evenness).toBeLessThan(0.7);
  expect(snapshots.at(-3)?.evenness).toBeGreaterThan(0.9);
  expect(mind.skills).toHaveLength(14);
  expect(mind.wishes.filter(({ state }) => state === "acquired").map(({ wish }) => wish)).toEqual(["Translating"]);
  expect(mind.attempts.excluded).toBeGreaterThan(100);
  expect(mind.triggerCoverage.share).toBeLessThan(0.6);
  expect(findings.find(({ kind }) => kind === "weakening")?.text).toMatch(/^Deploying/);
  expect(findings.find(({ kind }) => kind === "loop")?.text).toMatch(/same Deploying call 24 times/);

  const { lessons } = await demo.call("GET …/lessons");
  expect(lessons.map(({ verdict }) => verdict)).toEqual(["too-early", "works", "no-effect"]);

  const backtest = await demo.call("POST …/gate/backtest", { body: {} });
  expect(backtest.sessions).toBeGreaterThan(200);
  expect(backtest.refused).toBe(0);
  expect((await demo.call("GET …/gate")).month.verdicts.refused).toBeGreaterThan(0);
});

test("a first start happens once, so a deleted demo stays deleted", async () => {
  await operator("POST /api/v1/first-start", { body: { demo: true } });
  await operator("DELETE /api/v1/agents/{agent}", { agent: "demo" });
  await operator("POST /api/v1/first-start", { body: { demo: true } });
  const { agents } = await operator("GET /api/v1/agents", {});
  expect(agents.filter(({ demo }) => demo)).toEqual([]);
});
