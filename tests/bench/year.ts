import { range } from "d3-array";
import { randomLcg } from "d3-random";
import { newAgentOn } from "../support/agent";

export const TYPES = ["explore", "build", "analyze", "help", "write", "social"];
export const BATCH = 5000;

const YEAR_MS = 364 * 86_400_000;
const START = Date.now() - YEAR_MS;

/** A seeded year in time order: each session has ten attempts. */
export function* yearOfRecords(sessionCount, skillCount = 30) {
  const random = randomLcg(0.11);
  const oneOf = (count) => Math.floor(count * random() ** 2);
  for (const first of range(0, sessionCount, BATCH)) {
    const sessions = range(first, Math.min(sessionCount, first + BATCH)).map((index) => ({
      id: `session-${index}`,
      startedAt: new Date(START + (index / sessionCount) * YEAR_MS).toISOString(),
      type: TYPES[oneOf(TYPES.length)],
      trigger: [undefined, "curiosity", "rotation", "request"][oneOf(4)],
      project: `project-${oneOf(20)}`,
      outcome: random() < 0.9 ? "completed" : "partial",
      summary: `Worked on item ${index}`,
    }));
    yield ["sessions", sessions];
    const attempts = sessions.flatMap(({ id, startedAt }) =>
      range(10).map((step) => ({
        id: `${id}-${step}`,
        sessionId: id,
        at: new Date(Date.parse(startedAt) + step * 1000).toISOString(),
        skill: `skill-${oneOf(skillCount)}`,
        topic: `topic-${oneOf(8)}`,
        outcome: random() < 0.92 ? "ok" : "failed",
      })),
    );
    for (const start of range(0, attempts.length, BATCH)) yield ["attempts", attempts.slice(start, start + BATCH)];
  }
}

export async function agentWithYear(request, sessionCount, skillCount?) {
  const agent = await newAgentOn(request, { activityTypes: TYPES.map((key) => ({ key, target: 1 })) });
  for (const [kind, rows] of yearOfRecords(sessionCount, skillCount)) await agent[kind](rows);
  await agent.mind();
  return agent;
}
