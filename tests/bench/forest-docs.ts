import { join } from "node:path";
import { readDocuments } from "../../lib/cli/forest/documents";
import type { TestAgent } from "../support/agent";
import { ROOT } from "../support/scratch";
import { ANSWERED, UNANSWERED } from "./forest-questions";

async function tally(agent: TestAgent, questions: [string, RegExp?][]) {
  const counts = { right: 0, wrong: 0, missed: 0 };
  for (const [question, right] of questions) {
    const { answer } = await agent.call("POST …/ask", { body: { question } });
    counts[answer === null ? "missed" : right?.test(answer) ? "right" : "wrong"]++;
  }
  return `${counts.right} right, ${counts.wrong} wrong, ${counts.missed} missed`;
}

/** Grafts the project's own docs onto an empty agent, and scores its answers. */
export async function benchAnswers(agent: TestAgent): Promise<{ name: string; value: string }[]> {
  const { leaves } = await readDocuments([join(ROOT, "docs")], undefined);
  await agent.call("POST …/leaves", { body: { leaves } });
  const unanswered = UNANSWERED.map((question): [string] => [question]);
  return [
    { name: "20 questions that the docs answer", value: await tally(agent, ANSWERED) },
    { name: "20 questions that they don't", value: await tally(agent, unanswered) },
  ];
}
