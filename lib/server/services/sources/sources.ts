import type { SourceInput } from "../../../schema/imports/source";
import type { FollowingPatch, FoundLogs, Sources } from "../../../schema/sources/following";
import type { AgentScope, InstanceScope, OperatorScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findImport } from "../../db/imports/imports";
import { findSources, saveDeliveries } from "../../db/imports/sources";
import { follower } from "../../follower";
import { notFound } from "../not-found";

export async function listSources({ agent }: OperatorScope): Promise<Sources> {
  return { sources: await findSources(database(), agent.id), following: follower()?.followingOf(agent) ?? null };
}

export function noteDelivery({ agent }: AgentScope, source: SourceInput): Promise<void> {
  return changeAgent(agent, (tx) => saveDeliveries(tx, agent.id, [source], new Date()));
}

export async function changeFollowing({ agent }: OperatorScope, { stopped }: FollowingPatch): Promise<void> {
  if (stopped !== undefined) {
    if (!follower()?.followingOf(agent)) notFound("followed path of the agent", agent.slug);
    follower()?.setStopped(agent.slug, stopped);
  }
  // The new revision has its findings worked out again, and its open pages refreshed.
  await changeAgent(agent, async () => {});
}

export async function stopFollowingImport({ agent }: OperatorScope, id: string): Promise<void> {
  const run = await findImport(database(), agent.id, id);
  if (run?.state === "standing") follower()?.takeBack(agent.slug, run.sources);
}

export async function listFoundLogs(_: InstanceScope): Promise<FoundLogs> {
  return { logs: (await follower()?.foundLogs()) ?? [] };
}

export async function followFoundLogs(_: InstanceScope, name: string): Promise<void> {
  if (!(await follower()?.followFound(name))) notFound("found log", name);
}
