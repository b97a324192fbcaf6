import { expect, test } from "vitest";
import { spokesAt } from "@/lib/portrait/weeks";
import { attemptsAt } from "../support/agent";
import { newAgent } from "../support/api";
import { namesOf, servedBy } from "../support/names";

const AT = "2026-01-05T09:00:00Z";
const records = ({ spokes }) => spokes.map(({ label, ok, failed }) => `${label} ${ok}/${ok + failed}`);
const weeks = (agent, lens?) => agent.call("GET …/weeks", { query: { lens } });
const share = (agent, body) => agent.call("POST …/shares", { body });

async function coder() {
  const agent = await newAgent();
  await agent.sessions([
    { id: "s", startedAt: AT, type: "fix", outcome: "completed" },
    { startedAt: AT, type: "fix", outcome: "partial" },
    { startedAt: AT, outcome: "failed" },
  ]);
  const call = (minute, count, fields) =>
    attemptsAt(`2026-01-05T09:0${minute}:00Z`, count, { sessionId: "s", ...fields });
  await agent.attempts([
    ...call(0, 6, { skill: "Read", outcome: "ok" }),
    ...call(1, 2, { skill: "Bash", program: "cargo test", outcome: "failed" }),
    ...call(2, 2, { skill: "Bash", program: "cargo test", outcome: "ok" }),
    ...call(3, 3, { skill: "TodoWrite", outcome: "ok" }),
    ...call(4, 1, { skill: "mcp__payroll__run", outcome: "ok" }),
  ]);
  return agent;
}

test("an agent with a harness's tools opens on abilities, as does every route that is given no lens", async () => {
  const agent = await coder();
  const { lens, lenses, portrait } = await weeks(agent, "auto");
  expect([lens, lenses]).toEqual(["abilities", ["abilities", "tools", "activities"]]);
  expect(records(portrait)).toEqual(["Reading 6/6", "Testing 1/2", "payroll 1/1"]);
  expect(spokesAt(portrait, portrait.weeks[0])[1]).toMatchObject({ ok: 1, failed: 1, recovered: 1 });
  expect(records((await weeks(agent, "activities")).portrait)).toEqual(["fix 1/2", "No activity 0/1"]);
  const unasked = [await weeks(agent), await agent.call("GET …/overview"), await servedBy(await share(agent, {}))];
  for (const view of unasked) expect(records(view.portrait)).toEqual(records(portrait));
  const tools = await servedBy(await share(agent, { lens: "tools" }));
  expect(records(tools.portrait)).toEqual(["Read 6/6", "Bash 2/4", "TodoWrite 3/3", "run 1/1"]);
});

test("outcomes alone give a portrait, own skills keep theirs, and a link keeps the lens it was made with", async () => {
  const agent = await newAgent();
  await agent.sessions({ startedAt: AT, type: "write", outcome: "completed" });
  const link = await share(agent, { lens: "auto" });
  await agent.attempts(attemptsAt(AT, 5, { skill: "Sonnets", outcome: "ok" }));
  expect((await weeks(agent, "auto")).lens).toBe("tools");
  const served = await servedBy(link);
  expect([served.lens, records(served.portrait)]).toEqual(["activities", ["write 1/1"]]);
});

test("a pin holds every lens", async () => {
  const agent = await coder();
  const { id } = await agent.call("POST …/pins", { body: { label: "p", period: "2026-W02" } });
  await agent.sessions({ startedAt: AT, type: "fix", outcome: "failed" });
  await agent.attempts({ at: AT, skill: "Read", outcome: "ok" });
  const sides = async (lens) => {
    const { skills } = await agent.call("GET …/comparison", {
      query: { before: `pin:${id}`, after: "2026-W02", lens },
    });
    return [skills[0].before, skills[0].after].map(({ ok, failed }) => [ok, failed]);
  };
  expect(await sides("abilities")).toEqual([
    [6, 0],
    [7, 0],
  ]);
  expect(await sides("activities")).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test("what is hidden in one lens is not seen through another, and the list of links says what each hides", async () => {
  const agent = await coder();
  const labels = async (lens, hiddenSkills) =>
    (await servedBy(await share(agent, { lens, hiddenSkills }))).portrait.spokes.map(({ label }) => label);
  expect(await labels("abilities", ["mcp__payroll__run", "Bash"])).toEqual(["Reading"]);
  expect(await labels("tools", ["mcp:payroll", "Testing"])).toEqual(["Read", "TodoWrite"]);
  await namesOf(agent, "type").rename("fix", "Mending");
  const link = await share(agent, { lens: "abilities", hiddenSkills: ["fix"], includeActivity: true });
  expect(JSON.stringify(await servedBy(link))).not.toMatch(/fix|Mending/);
  const { shares } = await agent.call("GET …/shares");
  expect(shares.map(({ lens, hiddenLabels }) => [lens, ...hiddenLabels])).toEqual([
    ["abilities", "Mending"],
    ["tools", "payroll", "Testing"],
    ["abilities", "payroll run", "Bash"],
  ]);
});

test("tools of one name are told apart, and a shared earlier week keeps its declined calls", async () => {
  const agent = await newAgent();
  await agent.attempts([
    { at: AT, skill: "mcp__github__create_issue", outcome: "declined" },
    { at: "2026-01-12", skill: "mcp__linear__create_issue", outcome: "ok" },
  ]);
  const { portrait } = await servedBy(await share(agent, { lens: "tools" }));
  expect(spokesAt(portrait, portrait.weeks[0]).map(({ label, declined }) => [label, declined])).toEqual([
    ["github create_issue", 1],
    ["linear create_issue", 0],
  ]);
});
