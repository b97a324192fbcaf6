import type { Pruned } from "../../../schema/forest/leaves";
import type { OperatorScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import { forgetPrunedQuestions } from "../../db/forest/answers";
import { insertEvents } from "../../db/forest/events";
import { deleteLeaves, findLeafNames, findLeafNamesOnBranch, type LeafName } from "../../db/forest/leaves";
import { forgetVersions, forgetVersionsOnBranch } from "../../db/imports/leaves";
import { notFound } from "../not-found";
import { forgetPrunedFiles } from "../review/samples";

async function prune(tx: Db, agentId: number, leaves: LeafName[], when = new Date()): Promise<Pruned> {
  const slugs = leaves.map(({ slug }) => slug);
  await deleteLeaves(tx, agentId, slugs);
  await forgetVersions(tx, agentId, slugs);
  await insertEvents(
    tx,
    agentId,
    leaves.map(({ slug, hash }) => ({ at: when.toISOString(), action: "prune", leaf: slug, hash })),
  );
  await forgetPrunedQuestions(tx, agentId);
  await forgetPrunedFiles(tx, agentId);
  return { pruned: leaves.length };
}

export function pruneLeaf({ agent }: OperatorScope, slug: string, when?: Date): Promise<Pruned> {
  return changeAgent(agent, async (tx) => {
    const leaves = await findLeafNames(tx, agent.id, [slug]);
    return leaves.length > 0 ? prune(tx, agent.id, leaves, when) : notFound("leaf", slug);
  });
}

export function pruneBranch({ agent }: OperatorScope, branch: string): Promise<Pruned> {
  return changeAgent(agent, async (tx) => {
    const leaves = await findLeafNamesOnBranch(tx, agent.id, branch);
    await forgetVersionsOnBranch(tx, agent.id, branch);
    return leaves.length > 0 ? prune(tx, agent.id, leaves) : notFound("branch", branch);
  });
}
