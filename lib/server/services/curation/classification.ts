import { rollups } from "d3-array";
import { TYPE_PRESETS } from "../../../mind/curation/type-presets";
import type { TypePreset, TypeRule, TypeRulePreview } from "../../../schema/curation/rules";
import { nameKey } from "../../../schema/names/keys";
import type { AgentScope, OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, updateAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { findTypeRules, replaceTypeRules } from "../../db/curation/type-rules";
import { addNames, loadCatalog } from "../../db/names/names";
import { stretches } from "../../db/records/pages";
import { reportChange } from "../derived";
import { classify, SESSIONS_PER_STRETCH } from "../derived/types";

export async function adoptRules(tx: Db, agentId: number, rules: TypeRule[]): Promise<void> {
  const agent = await updateAgent(tx, agentId, { typeRulesChosen: true });
  await addNames(
    tx,
    agentId,
    rules.map(({ type }) => ["type", type]),
  );
  await replaceTypeRules(tx, agentId, rules);
  await reportChange(tx, agent, "typeRules");
}

export async function getTypeRules({ agent }: AgentScope): Promise<{ rules: TypeRule[] }> {
  return { rules: await findTypeRules(database(), agent.id) };
}

export async function setTypeRules({ agent }: OperatorScope, rules: TypeRule[]): Promise<{ rules: TypeRule[] }> {
  await changeAgent(agent, (tx) => adoptRules(tx, agent.id, rules));
  return { rules };
}

/** Adopts a preset unless the agent has types or rules, and says whether it did. Call it inside `changeAgent`. */
export async function startWithPreset(tx: Db, agent: AgentRow, preset: TypePreset): Promise<boolean> {
  const isBlank = !agent.typeRulesChosen && (await loadCatalog(tx, agent.id)).list("type").every(({ gone }) => gone);
  if (isBlank) await adoptRules(tx, agent.id, TYPE_PRESETS[preset]);
  return isBlank;
}

export async function adoptPreset({ agent }: OperatorScope, preset: TypePreset): Promise<{ adopted: boolean }> {
  return { adopted: await changeAgent(agent, (tx, current) => startWithPreset(tx, current, preset)) };
}

export async function previewTypeRules({ agent }: OperatorScope, rules: TypeRule[]): Promise<TypeRulePreview> {
  const catalog = await loadCatalog(database(), agent.id);
  const labelOf = (key: string | null): string | null => {
    if (key === null) return null;
    const meant = catalog.meaning("type", key);
    if (catalog.find("type", meant)) return catalog.label("type", meant);
    return rules.find(({ type }) => nameKey(type) === key)?.type ?? key;
  };
  const moves: { from: string | null; to: string | null }[] = [];
  for await (const stretch of stretches(database(), agent.id, "sessions", SESSIONS_PER_STRETCH)) {
    for (const { before, after } of await classify(database(), agent.id, rules, stretch)) {
      if (before.goesByRules) moves.push({ from: labelOf(before.inferredType), to: labelOf(after.inferredType) });
    }
  }
  const changes = rollups(
    moves.filter(({ from, to }) => from !== to),
    (rows) => rows.length,
    ({ from }) => from,
    ({ to }) => to,
  )
    .flatMap(([from, targets]) => targets.map(([to, count]) => ({ from, to, count })))
    .sort((a, b) => b.count - a.count);
  return { sessions: moves.length, typed: moves.filter(({ to }) => to !== null).length, changes };
}
