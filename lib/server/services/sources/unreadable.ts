import type { Trouble } from "../../../mind/findings/trouble/recent";
import { unreadableSource } from "../../../mind/sources/unreadable";
import type { AgentRow } from "../../db/agents/agents";
import { follower } from "../../follower";

export async function findUnreadableSources(agent: AgentRow): Promise<Trouble[]> {
  return unreadableSource(follower()?.followingOf(agent)?.unreadable ?? []);
}
