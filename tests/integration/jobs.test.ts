import { range } from "d3-array";
import { expect, test, vi } from "vitest";
import { changeAgent, findAgent } from "@/lib/server/db/agents/agents";
import { database } from "@/lib/server/db/client";
import { prepare } from "@/lib/server/services/derived/prepare";
import { sweepJob } from "@/lib/server/services/derived/sweep";
import { newAgent, operator } from "../support/api";
import { exportedRows } from "../support/released";

const MINUTE = 60_000;
const at = (minute) => new Date(Date.UTC(2026, 0, 5) + minute * MINUTE).toISOString();
const HEARTBEATS = { field: "wake", match: "equals", value: "heartbeat" };

/** Several pages of sessions, every other one a heartbeat, each with an attempt. */
async function agentWithHistory(count = 2400) {
  const agent = await newAgent();
  await agent.sessions(range(count).map((id) => ({ id, startedAt: at(id), wake: id % 2 ? "heartbeat" : "cron" })));
  await agent.attempts(range(count).map((id) => ({ at: at(id), sessionId: id, skill: "read", outcome: "ok" })));
  return agent;
}

const countsOf = async (agent) => {
  const { sessions, attempts } = await agent.mind();
  return [sessions.excluded, attempts.excluded];
};

/** The days are counted again in the background, at any time. */
const heavyJobsOf = async (agent) => (await agent.call("GET …/jobs")).jobs.filter(({ kind }) => kind !== "recount");

/** Makes each step of the sweep outlast its turn, and calls `between` before it. */
function slowSweep(between = () => {}) {
  const { step } = sweepJob;
  return vi.spyOn(sweepJob, "step").mockImplementation(async (...args) => {
    between();
    await new Promise((resolve) => setTimeout(resolve, 60));
    return step(...args);
  });
}

test("a rule on history goes in steps, lets another agent claim meanwhile, and answers when it is done", async () => {
  const [agent, other] = [await agentWithHistory(), await newAgent({ activityTypes: [{ key: "build" }] })];
  const spy = slowSweep();
  const adding = agent.call("POST …/exclusions", { body: HEARTBEATS });
  const jobs = () => heavyJobsOf(agent);
  await expect.poll(jobs, { interval: 1, timeout: 10_000 }).toHaveLength(1);

  await other.call("POST …/claims", { body: { type: "build" } });
  const [job] = await jobs();
  expect(job).toMatchObject({ kind: "sweep", label: "Applying the rules to history" });
  expect(job.progress).toBeGreaterThan(0);
  expect(job.progress).toBeLessThan(1);

  await adding.finally(() => spy.mockRestore());
  expect(await jobs()).toEqual([]);
  expect(await countsOf(agent)).toEqual([1200, 1200]);
});

test("a job that is cut short keeps its place, is not exported, and is finished by two servers at once", async () => {
  const agent = await agentWithHistory();
  let steps = 0;
  const spy = slowSweep(() => {
    if (++steps > 1) throw new Error("The server fell.");
  });
  await expect(agent.call("POST …/exclusions", { body: HEARTBEATS })).rejects.toMatchObject({ status: 500 });
  spy.mockRestore();
  expect(await countsOf(agent)).toEqual([500, 0]);
  expect(await heavyJobsOf(agent)).toMatchObject([{ kind: "sweep" }]);
  const exported = exportedRows(await (await agent.call("GET …/export")).text());
  const kinds = [...new Set(exported.map(({ kind }) => kind))];
  expect(kinds).toContain("ExclusionRule");
  expect(kinds).not.toContain("Job");

  const { revision } = await agent.call("GET …/pulse");
  await Promise.all([operator("POST /api/v1/upkeep/jobs", {}), operator("POST /api/v1/upkeep/jobs", {})]);
  expect(await heavyJobsOf(agent)).toEqual([]);
  expect(await countsOf(agent)).toEqual([1200, 1200]);
  expect((await agent.call("GET …/pulse")).revision).toBe(revision + 1);
});

test("previews and counts add up over several stretches", async () => {
  const agent = await agentWithHistory();
  expect(await agent.call("POST …/exclusions/preview", { body: HEARTBEATS })).toEqual({
    sessions: 1200,
    attempts: 1200,
    reflections: 0,
    examples: ["heartbeat"],
  });
  const rules = [{ type: "rest", field: "wake", words: ["heartbeat"], minShare: 0 }];
  expect(await agent.call("POST …/type-rules/preview", { body: { rules } })).toMatchObject({
    sessions: 2400,
    typed: 1200,
  });
  await agent.call("PUT …/type-rules", { body: { rules } });
  expect((await agent.mind()).distribution).toMatchObject([{ key: "rest", count: 1200 }]);
});

test("stored tallies are believed, and those of another version are counted again", async () => {
  const [agent, larger] = [await agentWithHistory(10), await agentWithHistory(14)];
  for (const { slug } of [agent, larger]) await prepare(slug);
  const [row, other] = [await findAgent(database(), agent.slug), await findAgent(database(), larger.slug)];
  const calls = async () => (await agent.mind()).attempts.total;

  const { clean } = await database().dayTally.findFirstOrThrow({ where: { agentId: other.id } });
  await changeAgent(row, (tx) => tx.dayTally.updateMany({ where: { agentId: row.id }, data: { clean } }));
  expect(await calls()).toBe(14);
  await changeAgent(row, (tx) => tx.agent.update({ where: { id: row.id }, data: { tallyVersion: 0 } }));
  expect(await calls()).toBe(10);
});
