import { isDeepStrictEqual } from "node:util";
import { MindpageError } from "../../../schema/errors";
import type { HomeSample } from "../../../schema/review/sample";
import type { AgentScope } from "../../auth/scopes";
import { holdAgent, raiseRevision } from "../../db/agents/agents";
import { deleteSamples, findSamples, insertSample } from "../../db/review/reviews";
import { createRowRedactor } from "../privacy/rows";

const MOST_SAMPLES = 20;

/** A sample holds errors and last words like any others, so the settings that refuse those refuse it. An empty one only removes. */
export function keepSample({ agent }: AgentScope, given: HomeSample): Promise<void> {
  const sample = createRowRedactor()(given);
  return holdAgent(agent, async (tx, { keepResults, keepSignatures }) => {
    const isWanted = keepResults && keepSignatures && sample.commits.length + sample.files.length > 0;
    const all = await findSamples(tx, agent.id);
    const before = all.find(({ source }) => source === sample.source);
    if (isDeepStrictEqual(before, isWanted ? sample : undefined)) return;
    if (!before && all.length >= MOST_SAMPLES)
      throw new MindpageError("conflict", `An agent keeps samples of at most ${MOST_SAMPLES} folders.`);
    await deleteSamples(tx, agent.id, [sample.source]);
    if (isWanted) await insertSample(tx, agent.id, sample);
    await raiseRevision(tx, agent.id);
  });
}
