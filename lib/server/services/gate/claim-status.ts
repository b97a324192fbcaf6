import type { ClaimStatus, Grant } from "../../../schema/gate/claims";
import type { AgentScope } from "../../auth/scopes";
import { type AgentRow, holdAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { findRecords } from "../../db/evidence/testimonies";
import { type DecisionRow, findAliases, findDecisionsOn, saveAlias } from "../../db/gate/decisions";
import { followAlias } from "../lessons/handouts";
import { notFound } from "../not-found";
import { allowedNow, loadGateContext, spelled } from "./context";
import { withoutRetired } from "./retired";

/** The session that an id stands for, and what the gate has said to it, oldest first. */
export async function decisionsOn(
  db: Db,
  agent: AgentRow,
  id: string,
): Promise<{ sessionId: string; decisions: DecisionRow[] }> {
  const sessionId = (await findAliases(db, agent.id, [id])).get(id) ?? id;
  const decisions = await findDecisionsOn(db, agent.id, [sessionId]);
  return { sessionId, decisions: decisions.sort((a, b) => +a.at - +b.at) };
}

export async function findGrant(db: Db, agent: AgentRow, id: string): Promise<Grant | null> {
  const { decisions } = await decisionsOn(db, agent, id);
  return (decisions.find(({ verdict }) => verdict !== "refused")?.answer as Grant | undefined) ?? null;
}

/** A hook asks this before every tool call, so the allowed types are worked out only when they are needed. */
export async function getClaimStatus({ agent }: AgentScope, id: string): Promise<ClaimStatus> {
  const claim = await findGrant(database(), agent, id);
  if (claim) return { mode: agent.gateMode, claim, allowed: [claim.type] };
  const gate = await loadGateContext(database(), agent, new Date());
  return { mode: agent.gateMode, claim, allowed: spelled(gate, await withoutRetired(gate, allowedNow(gate))) };
}

/** An id that is a session of its own already, such as a resumed transcript's, stays one. */
export function addAlias({ agent }: AgentScope, id: string, alias: string): Promise<void> {
  return holdAgent(agent, async (tx) => {
    const grant = (await findGrant(tx, agent, id)) ?? notFound("claimed session", id);
    const isTaken = (await findRecords(tx, { agentId: agent.id, kind: "sessions" }, [alias])).size > 0;
    if (isTaken) return;
    await saveAlias(tx, agent.id, alias, grant.id);
    await followAlias(tx, agent.id, alias, grant.id);
  });
}
