import { rollups, sum } from "d3-array";
import { weekAt } from "../../../common/calendar";
import { gradeLeaves } from "../../../forest/evidence";
import { MerkleTree } from "../../../forest/merkle";
import { metWishes } from "../../../forest/wishes";
import { mindOver } from "../../../mind/figures/mind";
import type { AnswerLog } from "../../../schema/forest/answers";
import type { Forest, ForestHistory, Leaf, MetWish } from "../../../schema/forest/leaves";
import { RUNGS } from "../../../schema/forest/terms";
import { ratio } from "../../../stats/ratio";
import type { AgentScope } from "../../auth/scopes";
import { database } from "../../db/client";
import { countRungs, findRecentAnswers } from "../../db/forest/answers";
import { countEvents, findLatestEdits, findLatestEvents } from "../../db/forest/events";
import { findLeaf, findLeaves } from "../../db/forest/leaves";
import { loadCatalog } from "../../db/names/names";
import { loadHistory } from "../figures/history";
import { notFound } from "../not-found";
import { observedIn, withoutLeaves } from "./adopt";

const EVENTS_SHOWN = 100;
const EDITS_SHOWN = 20;
const ANSWERS_SHOWN = 20;

export async function getForest({ agent }: AgentScope): Promise<Forest> {
  const history = await loadHistory(agent);
  const { catalog } = history;
  const mind = mindOver(history);
  const leaves = gradeLeaves(await findLeaves(database(), agent.id), mind, catalog);
  const met = metWishes(leaves, catalog);
  return {
    root: new MerkleTree(leaves.map(({ hash }) => hash)).root,
    leaves,
    wishes: mind.wishes
      .filter(({ key, state }) => state !== "acquired" && !met.some(({ wishKey }) => wishKey === key))
      .map(({ key, label, group, mentions, state }) => ({ key, label, group, mentions, state })),
    metWishes: met.map((wish) => ({ ...wish, wish: catalog.label("wish", wish.wishKey) })),
    adoptable: withoutLeaves(observedIn(mind, history), leaves, catalog).map(({ skill }) => skill),
  };
}

export async function getLeaf({ agent }: AgentScope, slug: string): Promise<Leaf> {
  return (await findLeaf(database(), agent.id, slug)) ?? notFound("leaf", slug);
}

export async function getMetWishes({ agent }: AgentScope): Promise<{ met: MetWish[] }> {
  return { met: metWishes(await findLeaves(database(), agent.id), await loadCatalog(database(), agent.id)) };
}

export async function getForestHistory({ agent }: AgentScope): Promise<ForestHistory> {
  const weeks = rollups(
    await countEvents(database(), agent.id),
    (counts) => ({ grafted: sum(counts, ({ grafted }) => grafted), pruned: sum(counts, ({ pruned }) => pruned) }),
    ({ at }) => weekAt(at.getTime(), agent.timeZone).firstDay,
  );
  return {
    events: await findLatestEvents(database(), agent.id, EVENTS_SHOWN),
    edits: await findLatestEdits(database(), agent.id, EDITS_SHOWN),
    weeks: weeks.map(([firstDay, counts]) => ({ firstDay, ...counts })),
  };
}

export async function getAnswerLog({ agent }: AgentScope): Promise<AnswerLog> {
  const counts = await countRungs(database(), agent.id);
  const total = sum(counts, ({ count }) => count);
  const rungs = RUNGS.map((rung) => {
    const figures = counts.find((counted) => counted.rung === rung) ?? {
      count: 0,
      wrong: 0,
      medianMs: null,
      p95Ms: null,
    };
    return { ...figures, rung, share: ratio(figures.count, total) };
  });
  return { total, rungs, recent: await findRecentAnswers(database(), agent.id, ANSWERS_SHOWN) };
}
