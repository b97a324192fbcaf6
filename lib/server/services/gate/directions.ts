import { range } from "d3-array";
import { withoutSecrets } from "../../../common/secrets";
import type { Catalog } from "../../../mind/names/catalog";
import { MindpageError } from "../../../schema/errors";
import type { Direction, DirectionInput, Offer } from "../../../schema/gate/claims";
import { nameKey } from "../../../schema/names/keys";
import type { AgentScope } from "../../auth/scopes";
import { changeAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { type DirectionRow, deleteDirection, findDirections, insertDirection } from "../../db/gate/steering";
import { loadCatalog } from "../../db/names/names";
import { notFound } from "../not-found";
import type { GateContext } from "./context";

const POOL_SIZE = 500;
const OFFERS_PER_TYPE = 3;

function toOffer({ id, type, text }: DirectionRow, catalog: Catalog): Offer {
  return { id, type: catalog.spelling("type", catalog.resolve("type", type)), text: withoutSecrets(text) };
}

function toDirection(row: DirectionRow, catalog: Catalog): Direction {
  return { ...toOffer(row, catalog), byAgent: row.byAgent, usedAt: row.usedAt?.toISOString() ?? null };
}

/** The whole pool, least recently used first. */
export async function loadOffers(db: Db, { agent, catalog }: GateContext): Promise<Offer[]> {
  return (await findDirections(db, agent.id)).map((row) => toOffer(row, catalog));
}

/** The first offer of each type, then the second of each, so that a short list still covers the types. */
export function offersFor(pool: Offer[], types: string[]): Offer[] {
  const byType = types.map((type) => pool.filter((offer) => offer.type === type));
  return range(OFFERS_PER_TYPE).flatMap((rank) => byType.flatMap((offers) => offers[rank] ?? []));
}

/** The key to store for a type that the agent has. */
export function knownType(catalog: Catalog, typed: string): string {
  const key = catalog.keyFor("type", typed);
  if (catalog.find("type", key)) return key;
  const known = catalog.list("type").flatMap(({ spelling, archived }) => (archived ? [] : spelling));
  throw new MindpageError(
    "invalid",
    `type: "${typed}" is not one of this agent's activities (${known.join(", ") || "it has none yet"}).`,
  );
}

export async function listDirections({ agent }: AgentScope): Promise<{ directions: Direction[] }> {
  const catalog = await loadCatalog(database(), agent.id);
  return { directions: (await findDirections(database(), agent.id)).map((row) => toDirection(row, catalog)) };
}

/** Adding one that is there already changes nothing. */
export function addDirection(
  { agent, role }: AgentScope,
  { type: name, text: written }: DirectionInput,
): Promise<Direction> {
  const text = withoutSecrets(written);
  return changeAgent(agent, async (tx) => {
    const catalog = await loadCatalog(tx, agent.id);
    const type = knownType(catalog, name);
    const pool = await findDirections(tx, agent.id);
    const ofType = pool.filter((row) => catalog.resolve("type", row.type) === catalog.resolve("type", type));
    const same = ofType.find((row) => nameKey(row.text) === nameKey(text));
    if (same) return toDirection(same, catalog);
    if (pool.length >= POOL_SIZE)
      throw new MindpageError("conflict", `The pool holds ${POOL_SIZE} directions. Remove one first.`);
    return toDirection(
      await insertDirection(tx, { agentId: agent.id, type, text, byAgent: role === "agent" }),
      catalog,
    );
  });
}

export function removeDirection({ agent, role }: AgentScope, id: string): Promise<void> {
  return changeAgent(agent, async (tx) => {
    const direction = (await findDirections(tx, agent.id)).find((row) => row.id === id) ?? notFound("direction", id);
    if (role === "agent" && !direction.byAgent)
      throw new MindpageError("forbidden", "The operator added this direction, and only the operator may remove it.");
    await deleteDirection(tx, agent.id, id);
  });
}
