import { isDeepStrictEqual } from "node:util";
import { group, sum } from "d3-array";
import { createClassifier } from "../../../mind/curation/classify";
import { TYPE_PRESETS } from "../../../mind/curation/type-presets";
import type { TypeRule } from "../../../schema/curation/rules";
import type { AgentRow } from "../../db/agents/agents";
import type { Db, Sql } from "../../db/client";
import {
  findSessionsToClassify,
  findTypeRules,
  type Inference,
  type SessionToClassify,
  saveInferences,
  withStaleGuess,
} from "../../db/curation/type-rules";
import { findSessionCalls, keepCalls, type SessionCalls } from "../../db/derived/session-calls";
import { markStale } from "../../db/derived/tallies";
import { loadSynonyms } from "../../db/names/names";
import { hasId } from "../../db/records/pages";
import { idsOf, timesOf } from "../../db/records/versions";
import { findSessionNotes } from "../../db/review/marks";
import { markUsageStale } from "../../db/usage/spent";
import { markAgain } from "../review/marks";

/** Few, because each session's attempts are read too. */
export const SESSIONS_PER_STRETCH = 200;
/** From this many calls on, a session's counts are kept. */
const LONG_SESSION_CALLS = 1000;

type Classified = { before: SessionToClassify; after: Inference; calls: SessionCalls[] };

/**
 * What the rules make of the chosen sessions. It stores nothing. The agent's own rules go before an importer's guess,
 * and that goes before a preset as it ships, which knows nothing of this agent and so only guesses too.
 */
export async function classify(db: Db, agentId: number, rules: TypeRule[], choice: Sql): Promise<Classified[]> {
  const sessions = await findSessionsToClassify(db, agentId, choice);
  if (sessions.length === 0) return [];
  const classifier = createClassifier(rules, await loadSynonyms(db, agentId));
  const callsOf = group(await findSessionCalls(db, agentId, idsOf(sessions)), ({ sessionId }) => sessionId);
  const isPreset = Object.values(TYPE_PRESETS).some((preset) => isDeepStrictEqual(preset, rules));
  const notes = rules.some(({ field }) => field === "notes") ? await findSessionNotes(db, agentId, choice) : undefined;
  return sessions.map((before) => {
    const calls = callsOf.get(before.id) ?? [];
    const ruled =
      isPreset && before.guessedType ? null : classifier({ ...before, calls, notes: notes?.get(before.id) });
    const { type, reason } = ruled ?? { type: before.guessedType, reason: before.guessedType && before.guessReason };
    const isGuess = type !== null && (isPreset || !ruled);
    const after = { id: before.id, inferredType: type, inferredReason: reason, isGuess };
    return { before, after, calls };
  });
}

/** An inference has a column of its own, so it never overwrites another type. */
export async function applyTypeRules(tx: Db, agentId: number, rules: TypeRule[], choice: Sql): Promise<void> {
  const sessions = await classify(tx, agentId, rules, choice);
  for (const { before, calls } of sessions) {
    if (sum(calls, ({ count }) => count) >= LONG_SESSION_CALLS) await keepCalls(tx, agentId, before.id, calls);
  }
  const changed = sessions.flatMap(({ before, after }) =>
    isDeepStrictEqual(before, { ...before, ...after }) ? [] : after,
  );
  await markStale(tx, agentId, timesOf(await saveInferences(tx, agentId, changed)));
  await markUsageStale(tx, agentId, idsOf(changed));
}

/** Infers these sessions' types again. Without rules, only a guess that came, changed or went can matter. */
export async function reclassify(tx: Db, agent: AgentRow, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const rules = agent.typeRulesChosen ? await findTypeRules(tx, agent.id) : [];
  await applyTypeRules(tx, agent.id, rules, rules.length > 0 ? hasId(ids) : withStaleGuess(ids));
  if (agent.typeRulesChosen) await markAgain(tx, agent.id, ids);
}
