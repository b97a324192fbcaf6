import { isDeepStrictEqual } from "node:util";
import { MindpageError } from "../../../schema/errors";
import type { HomeSample } from "../../../schema/review/sample";
import type { AgentScope } from "../../auth/scopes";
import { holdAgent, raiseRevision } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import {
  deleteSamples,
  findPrunedPaths,
  findReviews,
  findSamples,
  insertSample,
  updateReview,
} from "../../db/review/reviews";
import { createRowRedactor } from "../privacy/rows";

const MOST_SAMPLES = 20;

async function withoutPruned(tx: Db, agentId: number, sample: HomeSample): Promise<HomeSample> {
  const pruned = await findPrunedPaths(
    tx,
    agentId,
    sample.files.map(({ path }) => path),
  );
  return { ...sample, files: sample.files.filter(({ path }) => !pruned.has(path)) };
}

/** A prune erases a leaf's text, and so its file leaves the samples, and its quotes the reviews. Call it inside `changeAgent`. */
export async function forgetPrunedFiles(tx: Db, agentId: number): Promise<void> {
  for (const sample of await findSamples(tx, agentId)) {
    await deleteSamples(tx, agentId, [sample.source]);
    await insertSample(tx, agentId, await withoutPruned(tx, agentId, sample));
  }
  for (const { id, proposals, counts } of await findReviews(tx, agentId)) {
    const quotes = [...proposals.findings.flatMap((one) => one.quotes), ...proposals.aims.map(({ quote }) => quote)];
    const pruned = await findPrunedPaths(
      tx,
      agentId,
      quotes.flatMap(({ path }) => path ?? []),
    );
    const stays = ({ path }: { path: string | null }): boolean => !pruned.has(path ?? "");
    const findings = proposals.findings.map((one) => {
      const left = one.quotes.filter(stays);
      return left.length > 0 ? { ...one, quotes: left } : { ...one, quotes: [], phrases: [], text: "", lesson: null };
    });
    const aimsLeft = proposals.aims.map(({ quote }) => stays(quote));
    await updateReview(tx, agentId, id, {
      proposals: { ...proposals, findings, aims: proposals.aims.filter((_, index) => aimsLeft[index]) },
      counts: { ...counts, aims: counts.aims.filter((_, index) => aimsLeft[index]) },
    });
  }
}

/** A sample holds errors and last words like any others, so the settings that refuse those refuse it. An empty one only removes. */
export function keepSample({ agent }: AgentScope, given: HomeSample): Promise<void> {
  const redacted = createRowRedactor()(given);
  return holdAgent(agent, async (tx, { keepResults, keepSignatures }) => {
    const sample = await withoutPruned(tx, agent.id, redacted);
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
