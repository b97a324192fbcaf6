import { range } from "d3-array";
import { afterEach, expect, test, vi } from "vitest";
import { mindpage, newAgent, operator, url } from "../support/api";
import { mockServer } from "../support/loop";
import { runsOn } from "../support/runs";

afterEach(() => vi.useRealTimers());

async function agentWithTwoWeeks() {
  const agent = await newAgent({ name: "Scout" });
  await agent.sessions(runsOn(range(14), (day) => ({ type: "a", outcome: day === 8 ? "failed" : "completed" })));
  await agent.call("POST …/marks", { body: { label: "New prompt", day: "2026-01-13" } });
  return agent;
}

test("the digest tells the latest whole week in linked lines, by the API and the command alike", async () => {
  const agent = await agentWithTwoWeeks();
  const { text, period } = await agent.call("GET …/digest");
  expect(period.name).toBe("2026-W03");
  expect(text.split("\n").slice(1)).toEqual([
    `- Can't tell how it is doing. It was last heard on 18 Jan 2026. ${url}/agents/${agent.slug}/import`,
    `- It ran 7 sessions, against 7 before: 6 completed and 1 failed. ${url}/agents/${agent.slug}/sessions?period=2026-W03`,
    `- Marked: New prompt. ${url}/agents/${agent.slug}/snapshots?period=2026-W03`,
  ]);
  expect((await mindpage(["digest", "--agent", agent.slug])).stdout).toBe(`${text}\n`);
  await expect(agent.call("GET …/digest", { query: { period: "soon" } })).rejects.toThrow(/is no period/);
});

test("the webhook gets it once on Monday if it is asked for, and again after a refusal", async () => {
  const agent = await agentWithTwoWeeks();
  const weekly = () => agent.call("PUT …/digest/schedule", { body: { weekly: true } });
  await expect(weekly()).rejects.toThrow(/No webhook is set/);
  let status = 500;
  const webhook = await mockServer(() => ({ status }));
  await agent.call("PUT …/alerts/webhook", { body: { url: webhook.url } });
  const sentBy = async (now) => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(now) });
    await Promise.all([1, 2].map(() => operator("POST /api/v1/upkeep", {})));
    return webhook.received.filter(({ body }) => body.event === "digest");
  };

  expect(await sentBy("2026-01-18T12:00Z")).toEqual([]);
  expect((await weekly()).dueAt).toBe("2026-01-19T07:00:00.000Z");
  expect(await sentBy("2026-01-19T06:59Z")).toEqual([]);
  expect(await sentBy("2026-01-19T07:01Z")).toHaveLength(1);
  status = 200;
  expect((await sentBy("2026-01-19T08:02Z"))[1].body.text).toMatch(/^Scout, 12 – 18 Jan\n- It ran 7 sessions/);
  expect(await sentBy("2026-01-20T08:00Z")).toHaveLength(2);
});

test("a trouble that began after the digest's week says so", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-01-24T18:00Z") });
  const agent = await agentWithTwoWeeks();
  await agent.sessions(runsOn(range(14, 20), () => ({ type: "a", outcome: "failed" })));
  const { title, lines } = await agent.call("GET …/digest");
  expect([title, lines[0].text]).toEqual([
    "Scout, 12 – 18 Jan",
    expect.stringMatching(/^Since this period: Its last 6 sessions failed/),
  ]);
});
