import { conflictIn } from "../../../mind/gate/conflict";
import { loosenings } from "../../../mind/gate/loosened";
import type { Agent, AgentInput, AgentSummary, GateRules, Pulse } from "../../../schema/agents/agent";
import { MindpageError } from "../../../schema/errors";
import type { AgentScope, InstanceScope, OperatorScope } from "../../auth/scopes";
import {
  type AgentFields,
  type AgentRow,
  changeAgent,
  createOrChangeAgent,
  deleteAgent,
  findAgents,
  updateAgent,
} from "../../db/agents/agents";
import { dropQuotingAlerts } from "../../db/alerts/alerts";
import { type Db, database } from "../../db/client";
import { deleteStanding } from "../../db/findings/standings";
import { loadCatalog } from "../../db/names/names";
import { findTargetSets } from "../../db/names/targets";
import { deleteSamples } from "../../db/review/reviews";
import { reportChange } from "../derived";
import { eraseUnwanted } from "../evidence";
import { isHeldByGate, loadGate, reportLoosened } from "../findings/loosened";
import { loadRules } from "../gate/rulebook";
import { describeTypes, saveTypes } from "../names/types";

export function summaryOf({ slug, name, timeZone, demo }: AgentRow): AgentSummary {
  return { slug, name, timeZone, demo };
}

export function rulesOf({ gateMode, maxStreak, avoidLast, window, exemptRequests }: AgentRow): GateRules {
  return { mode: gateMode, maxStreak, avoidLast, window, exemptRequests };
}

export function ruleFields({ mode, ...rest }: Partial<GateRules> = {}): AgentFields {
  return { gateMode: mode, ...rest };
}

async function describeAgent(db: Db, agent: AgentRow): Promise<Agent> {
  const targetHistory = await findTargetSets(db, agent.id);
  const activityTypes = describeTypes(await loadCatalog(db, agent.id), targetHistory);
  return {
    ...summaryOf(agent),
    activityTypes,
    targetHistory,
    rules: rulesOf(agent),
    repeatThreshold: agent.repeatThreshold,
    keepResults: agent.keepResults,
    keepSignatures: agent.keepSignatures,
  };
}

/** A conflict that a merge or an archived type has caused must not block other changes, nor easing the gate. */
async function refuseConflicts(tx: Db, agent: AgentRow, { rules = {}, activityTypes = [] }: AgentInput): Promise<void> {
  const { mode, maxStreak, avoidLast, window } = rules;
  const setsRules = [maxStreak, avoidLast, window, ...activityTypes.map(({ floor }) => floor)].some(
    (value) => typeof value === "number",
  );
  const conflict = setsRules || mode === "enforce" ? conflictIn((await loadRules(tx, agent)).book) : null;
  if (conflict) throw new MindpageError("invalid", conflict);
}

async function applySettings(tx: Db, before: AgentRow, input: AgentInput): Promise<AgentRow> {
  const {
    name,
    timeZone,
    repeatThreshold,
    keepResults,
    keepSignatures,
    rules,
    activityTypes = [],
    effectiveFrom,
  } = input;
  const agent = await updateAgent(tx, before.id, {
    name,
    timeZone,
    repeatThreshold,
    keepResults,
    keepSignatures,
    ...ruleFields(rules),
  });
  await saveTypes(tx, agent, activityTypes, effectiveFrom);
  await refuseConflicts(tx, agent, input);
  if (agent.timeZone !== before.timeZone) await reportChange(tx, agent, "timeZone");
  if (agent.repeatThreshold !== before.repeatThreshold) await reportChange(tx, agent, "repeatThreshold");
  if (agent.keepResults !== before.keepResults || agent.keepSignatures !== before.keepSignatures)
    await eraseUnwanted(tx, agent);
  if (!agent.keepResults || !agent.keepSignatures) await deleteSamples(tx, agent.id);
  if (before.keepSignatures && !agent.keepSignatures) {
    await deleteStanding(tx, agent.id);
    await dropQuotingAlerts(tx, agent.id);
  }
  return agent;
}

export function putAgent({ isBrowser }: InstanceScope, slug: string, input: AgentInput): Promise<Agent> {
  return createOrChangeAgent(slug, async (tx, before) => {
    const held = !isBrowser && (await isHeldByGate(tx, before)) && (await loadGate(tx, before));
    const agent = await applySettings(tx, before, input);
    if (held) await reportLoosened(tx, agent, loosenings(held, await loadGate(tx, agent)));
    return describeAgent(tx, agent);
  });
}

export function getAgent({ agent }: AgentScope): Promise<Agent> {
  return describeAgent(database(), agent);
}

export async function listAgents(_: InstanceScope): Promise<{ agents: AgentSummary[] }> {
  return { agents: (await findAgents(database())).map(summaryOf) };
}

export function removeAgent({ agent }: OperatorScope): Promise<void> {
  return changeAgent(agent, (tx) => deleteAgent(tx, agent.id));
}

export function getPulse({ agent: { instance, revision } }: AgentScope): Pulse {
  return { instance, revision };
}
