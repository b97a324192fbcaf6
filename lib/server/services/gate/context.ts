import { allowedTypes, breachOf } from "../../../mind/gate/judge";
import { needsOf, TARGET_MEMORY } from "../../../mind/gate/needs";
import { type Past, reachOf } from "../../../mind/gate/rulebook";
import type { Breach } from "../../../schema/gate/breach";
import type { AgentRow } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import { findTurns, type Turn } from "../../db/gate/past";
import { type FocusRow, findFocuses } from "../../db/gate/steering";
import { isClaimable, loadRules, type Rules } from "./rulebook";

/** All that the gate decides from. */
export type GateContext = Rules & { agent: AgentRow; turns: Turn[]; past: Past; focuses: FocusRow[] };

export async function loadGateContext(
  db: Db,
  agent: AgentRow,
  now: Date,
  memory = TARGET_MEMORY,
): Promise<GateContext> {
  const rules = await loadRules(db, agent);
  const turns = await findTurns(db, agent.id, Math.max(reachOf(agent), memory), now);
  const past = turns.map(({ type }) => rules.catalog.resolve("type", type));
  // A focus on a type rests while that type is archived.
  const focuses = (await findFocuses(db, agent.id, now)).filter(
    ({ type }) => type === null || isClaimable(rules, type),
  );
  return { ...rules, agent, turns, past, focuses };
}

export function focusedTypes({ focuses, catalog }: GateContext): string[] {
  return focuses.flatMap(({ type }) => (type === null ? [] : catalog.resolve("type", type)));
}

export function focusedProjects({ focuses }: GateContext): string[] {
  return focuses.flatMap(({ project }) => project ?? []);
}

/** The keys of the types that a claim would get now: one in focus first, then the most needed. */
export function allowedNow(gate: GateContext): string[] {
  const { agent, book, past } = gate;
  const byNeed = needsOf(book, past).map(({ key }) => key);
  const allowed = agent.gateMode === "off" ? byNeed : allowedTypes(book, past);
  const focused = focusedTypes(gate);
  return [
    ...byNeed.filter((key) => focused.includes(key)),
    ...byNeed.filter((key) => allowed.includes(key) && !focused.includes(key)),
  ];
}

/** The rule that a claim would break, before any exemption. `name` is the type as the claim spells it. */
export function breachNow({ agent, book, past }: GateContext, key: string, name: string): Breach | null {
  if (agent.gateMode === "off") return null;
  if (book.types.length === 0 || book.types.some((type) => type.key === key)) return breachOf(book, past, key);
  return { rule: "unknown-type", reason: `"${name}" is not one of this agent's activities.` };
}

export function spelled({ catalog }: Rules, keys: string[]): string[] {
  return keys.map((key) => catalog.spelling("type", key));
}
