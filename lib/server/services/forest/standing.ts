import { LRUCache } from "lru-cache";
import { MerkleTree } from "../../../forest/merkle";
import type { AgentRow } from "../../db/agents";
import type { Db } from "../../db/client";
import { findAllHashes, findForestStamp } from "../../db/forest/leaves";
import { countPassages } from "../../db/forest/passages";
import { processWide } from "../../process-wide";

/** What every question needs of the whole forest. It holds no content. */
export type Standing = { stamp: string; tree: MerkleTree; passageCount: number };

const AGENTS_REMEMBERED = 16;

/** Call it under the agent's lock. The stamp comes from the database, so another process's edit is never missed. */
export async function loadStanding(tx: Db, agent: AgentRow): Promise<Standing> {
  const cache = processWide("forests", () => new LRUCache<string, Standing>({ max: AGENTS_REMEMBERED }));
  const stamp = await findForestStamp(tx, agent.id);
  const known = cache.get(agent.instance);
  if (known?.stamp === stamp) return known;
  const tree = new MerkleTree(await findAllHashes(tx, agent.id));
  const standing = { stamp, tree, passageCount: await countPassages(tx, agent.id) };
  cache.set(agent.instance, standing);
  return standing;
}
