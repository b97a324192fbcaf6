import { expect, test } from "vitest";
import { verdictOf } from "@/lib/portrait/verdict";
import { attemptsAt } from "../support/agent";
import { newAgent } from "../support/api";

const WEEKS = ["2026-01-05", "2026-01-12", "2026-01-19", "2026-01-26", "2026-02-02"];

/** Each attempt is a session of its own. */
const practice = (week, skill, ok, failed = 0) =>
  [
    ...attemptsAt(`${WEEKS[week]}T09:00:00Z`, ok, { skill, outcome: "ok" }),
    ...attemptsAt(`${WEEKS[week]}T10:00:00Z`, failed, { skill, outcome: "failed" }),
  ].map((attempt) => ({ ...attempt, sessionId: `${skill} ${attempt.at}` }));

async function agentWith(attempts) {
  const agent = await newAgent();
  await agent.attempts(attempts.flat());
  return { agent, compare: (query) => agent.call("GET …/comparison", { query }) };
}

test("a pinned week lends its lookback to the other side", async () => {
  const { agent, compare } = await agentWith([
    practice(0, "Scraping", 9),
    practice(0, "Coding", 40),
    practice(1, "Coding", 5, 5),
  ]);
  const { id } = await agent.call("POST …/pins", { body: { label: "p", period: "2026-W03", lookback: "1" } });
  const comparison = await compare({ before: `pin:${id}`, after: "2026-W03" });
  expect(comparison.lookback).toBe("1");
  expect(comparison.spokes.after).toEqual(comparison.spokes.before);
  expect(verdictOf(comparison)).toBe("Nothing differs by more than chance explains.");
});

test("weeks do not look back into each other, so a fall and a stop both show", async () => {
  const { compare } = await agentWith([
    practice(0, "Coding", 18, 2),
    practice(0, "Mail", 9),
    practice(2, "Coding", 10, 15),
  ]);
  for (const lookback of [undefined, "4", "all"]) {
    const comparison = await compare({ before: "2026-W02", after: "2026-W04", lookback });
    expect(comparison.after.evidence.from >= comparison.before.evidence.to).toBe(true);
    expect(verdictOf(comparison)).toBe("Coding weakened; Mail went unused.");
  }
  expect((await compare({ before: "2026-W02", after: "2026-W06" })).lookback).toBe("4");
});

test("the headline leads with losses, and leaves out what was tried once or was never lacking", async () => {
  const { agent, compare } = await agentWith([
    practice(0, "Mail", 50),
    practice(0, "Maps", 9),
    practice(1, "Maps", 9),
    practice(1, "Once", 1),
    practice(1, "Botched", 0, 1),
    practice(1, "Charts", 9),
  ]);
  await agent.reflections({ at: WEEKS[1], text: "If only.", wishes: ["Maps"] });
  const comparison = await compare({ before: "2026-W02", after: "2026-W03" });
  expect(verdictOf(comparison)).toBe("Mail went unused; Charts appeared.");
  expect(comparison.skills.find(({ key }) => key === "botched").change).not.toBe("gained");
  expect(comparison.wishesMet).toEqual([]);
});

test("what was used with no known result on one side is neither new nor lost", async () => {
  const { agent, compare } = await agentWith([
    practice(0, "Mail", 9),
    practice(1, "Maps", 9),
    practice(1, "Charts", 9),
  ]);
  await agent.attempts([
    { at: WEEKS[0], skill: "Maps", outcome: "unknown" },
    { at: WEEKS[1], skill: "Mail", outcome: "unknown" },
  ]);
  const { skills } = await compare({ before: "2026-W02", after: "2026-W03" });
  expect(skills).toMatchObject([{ key: "charts", change: "gained" }]);
});
