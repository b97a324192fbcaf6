import { DEMO_LESSONS, type DemoHandout } from "../../../demo/lessons";
import type { OperatorScope } from "../../auth/scopes";
import { holdAgent } from "../../db/agents/agents";
import { insertHandouts } from "../../db/lessons/handouts";
import { addLesson } from "../lessons/lessons";

/** Their verdicts are worked out from the records, as any agent's are. */
export async function teachDemo(scope: OperatorScope, handouts: DemoHandout[]): Promise<void> {
  const { agent } = scope;
  const rows = handouts.map((handout) => ({ ...handout, agentId: agent.id, sessions: [handout.id] }));
  await holdAgent(agent, (tx) => insertHandouts(tx, rows));
  for (const { id, text, signature } of DEMO_LESSONS) {
    const createdAt = handouts.find(({ tossed }) => tossed.includes(id))?.at;
    await addLesson(scope, { text, signature, trial: true, projects: [], jobs: [] }, { id, createdAt });
  }
}
