import type { Requester } from "../../client/request";
import type { ImportPlan } from "../../importers/plan";
import { Choices } from "../../importers/plan/choices";
import { sampleOf } from "../../importers/review/sample";
import { messageOf } from "../../schema/errors";
import type { ImportMemory } from "../../schema/imports/imports";
import { warn } from "../terminal";

/** Sends a sample of each imported folder, for reviews. The records are stored by then, so a failure fails no import. */
export async function sendSamples(
  request: Requester,
  agent: string,
  plan: ImportPlan,
  memory: ImportMemory,
): Promise<void> {
  const choices = new Choices(memory.choices, plan.choices);
  for (const root of memory.instance ? plan.roots : []) {
    if (root.kind !== "folder") continue;
    await sampleOf(root, plan, choices)
      .then((body) => request("PUT /api/v1/agents/{agent}/review/sample", { agent, body }))
      .catch((error: unknown) => warn(`A review will not see the files of ${root.source}: ${messageOf(error)}`));
  }
}
