// What the operator does with a review's proposals. Nothing here happens unasked.

import { rollup } from "d3-array";
import { directionOf } from "../../../mind/review/following";
import { typeRulesOf, withoutRulesOf, withRulesOf } from "../../../mind/review/rules";
import { TypeRules } from "../../../schema/curation/rules";
import { MindpageError, parseOrRefuse } from "../../../schema/errors";
import { nameKey } from "../../../schema/names/keys";
import type { RulesPreview } from "../../../schema/review/review";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, findAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { findTypeRules } from "../../db/curation/type-rules";
import { addNames, chooseTypes, loadCatalog } from "../../db/names/names";
import { forgetUnusedNames } from "../../db/names/unused";
import { stretches } from "../../db/records/pages";
import { deleteReviews, findLatestReview, type ReviewRow, updateReview } from "../../db/review/reviews";
import { adoptRules } from "../curation/classification";
import { classify, SESSIONS_PER_STRETCH } from "../derived/types";
import { withdrawFindings } from "../findings/lives";
import { addDirection } from "../gate/directions";
import { notFound } from "../not-found";
import { recount } from "./counting";
import { mark } from "./marks";

async function latestReview(db: Db, agentId: number): Promise<ReviewRow> {
  const review = await findLatestReview(db, agentId);
  if (review) return review;
  throw new MindpageError("not_found", "There is no review yet. Run mindpage review.");
}

export async function previewRules({ agent }: OperatorScope): Promise<RulesPreview> {
  const db = database();
  const { proposals } = await latestReview(db, agent.id);
  const earlier = await findLatestReview(db, agent.id, true);
  const rules = withRulesOf(proposals, await findTypeRules(db, agent.id), earlier?.proposals);
  const given: Record<"types" | "triggers" | "outcomes", (string | null)[]> = { types: [], triggers: [], outcomes: [] };
  let sessions = 0;
  for await (const stretch of stretches(db, agent.id, "sessions", SESSIONS_PER_STRETCH)) {
    for (const { before, after } of await classify(db, agent.id, rules, stretch))
      if (before.goesByRules) given.types.push(after.inferredType);
    for (const { before, after } of await mark(db, agent.id, proposals, stretch)) {
      sessions += 1;
      if (before.takesTrigger) given.triggers.push(after.markedTrigger);
      if (before.takesOutcome) given.outcomes.push(after.markedOutcome);
    }
  }
  const effectsOf = (names: string[], keys: (string | null)[]): RulesPreview["activities"] => {
    const counts = rollup(
      keys,
      (same) => same.length,
      (key) => key,
    );
    return [...new Set(names)].map((name) => ({ name, sessions: counts.get(nameKey(name)) ?? 0 }));
  };
  return {
    sessions,
    activities: effectsOf(
      typeRulesOf(proposals).map(({ type }) => type),
      given.types,
    ),
    triggers: effectsOf(
      proposals.triggers.map(({ name }) => name),
      given.triggers,
    ),
    outcomes: effectsOf(
      proposals.outcomes.map(({ name }) => name),
      given.outcomes,
    ),
  };
}

/** Each aim's sessions are counted by their activities, which have just changed. */
async function recountAims({ slug }: AgentRow): Promise<void> {
  const agent = await findAgent(database(), slug);
  if (agent) await recount(agent);
}

export async function acceptRules({ agent }: OperatorScope): Promise<void> {
  await changeAgent(agent, async (tx) => {
    const { id, proposals, accepted } = await latestReview(tx, agent.id);
    if (accepted) return;
    const [replaced, earlier] = [await findTypeRules(tx, agent.id), await findLatestReview(tx, agent.id, true)];
    const { rules } = parseOrRefuse(TypeRules, { rules: withRulesOf(proposals, replaced, earlier?.proposals) });
    await updateReview(tx, agent.id, id, { accepted: true, replaced });
    await adoptRules(tx, agent.id, rules);
  });
  await recountAims(agent);
}

/** Undoes the rules of the latest accepted review, or of all. */
async function takeBack(agent: AgentRow, which: "latest" | "all"): Promise<void> {
  await changeAgent(agent, async (tx) => {
    let review = await findLatestReview(tx, agent.id, true);
    if (!review) return;
    let rules = await findTypeRules(tx, agent.id);
    while (review) {
      await updateReview(tx, agent.id, review.id, { accepted: false, replaced: [] });
      const earlier = await findLatestReview(tx, agent.id, true);
      rules = withoutRulesOf(review.proposals, rules, review.replaced, earlier?.proposals);
      review = which === "all" ? earlier : undefined;
    }
    await adoptRules(tx, agent.id, rules);
  });
  await changeAgent(agent, (tx) => forgetUnusedNames(tx, agent.id));
}

export async function undoRules({ agent }: OperatorScope): Promise<void> {
  await takeBack(agent, "latest");
  await recountAims(agent);
}

/** Its findings end quietly, since nothing has recovered. */
export async function discardReviews(scope: OperatorScope): Promise<void> {
  await takeBack(scope.agent, "all");
  await changeAgent(scope.agent, (tx) => deleteReviews(tx, scope.agent.id));
  await withdrawFindings(scope);
}

/** A direction belongs to an activity, so the aim becomes one. */
export async function directToAim(scope: OperatorScope, key: string): Promise<void> {
  const { agent } = scope;
  const { aims } = (await latestReview(database(), agent.id)).proposals;
  const direction = directionOf(aims.find(({ name }) => nameKey(name) === nameKey(key)) ?? notFound("aim", key));
  await changeAgent(agent, async (tx) => {
    await addNames(tx, agent.id, [["type", direction.type]]);
    await chooseTypes(tx, agent.id, [(await loadCatalog(tx, agent.id)).keyFor("type", direction.type)]);
  });
  await addDirection(scope, direction);
}
