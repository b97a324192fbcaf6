import { messageOf } from "../../schema/errors";
import { type InstanceScope, type OperatorScope, overAgent } from "../auth/scopes";
import { findAgents } from "../db/agents/agents";
import { database } from "../db/client";
import { log } from "../log";
import { sendAlerts } from "./alerts/alerts";
import { sendDigestIfDue } from "./digest/schedule";
import { followFindings } from "./findings/lives";
import { resumeJobs } from "./jobs";
import { reflectIfDue } from "./notes/schedule";
import { recountIfDue } from "./review/counting";
import { reviewIfDue } from "./review/runs";

type Chore = (scope: OperatorScope, now: Date) => Promise<void>;

/** Reflection is last, since a language model can keep it waiting. */
const CHORES: [name: string, Chore][] = [
  ["follow the findings", followFindings],
  ["send the alerts", sendAlerts],
  ["send the digest", sendDigestIfDue],
  ["count the review", recountIfDue],
  ["start the review", reviewIfDue],
  ["write the self-model", reflectIfDue],
];

/** The work that no request asks for. Any number of processes may run it at once. */
export async function runUpkeep(operator: InstanceScope): Promise<void> {
  const agents = await findAgents(database());
  for (const [name, chore] of CHORES) {
    for (const agent of agents) {
      await chore(overAgent(operator, agent), new Date()).catch((error: unknown) =>
        log(`Could not ${name} of ${agent.slug}: ${messageOf(error)}`),
      );
    }
  }
  await resumeJobs(operator);
}
