// Counts a review's findings and aims, with no model. The past is counted once and stored, and the last days at each look.

import { LRUCache } from "lru-cache";
import { ALL_TIME, DAY_MS } from "../../../common/calendar";
import type { Recent, Trouble } from "../../../mind/findings/trouble/recent";
import { isDismissed } from "../../../mind/ghosts/infer";
import { type Followed, ghostsOfAims, troubleOf } from "../../../mind/review/following";
import { type Passage, passagesOfSample, plain } from "../../../mind/review/passages";
import { aimMatcher, Counter, type PlainPassage, showsFinding, withPlain } from "../../../mind/review/sightings";
import type { Ghost } from "../../../schema/ghosts/ghosts";
import type { Counts, Proposals } from "../../../schema/review/review";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findLastHeard } from "../../db/findings/recent";
import { passagesSince } from "../../db/review/passages";
import { findLatestReview, findSamples, type ReviewRow, updateReview } from "../../db/review/reviews";
import { processWide } from "../../process-wide";

/** Records of the last two days are still arriving and changing. */
const UNSETTLED_MS = 2 * DAY_MS;
const RECOUNT_AFTER_MS = 3_600_000;

type Counters = Record<"findings" | "aims", Counter[]>;

function countersOf({ findings, aims }: Proposals, zone: string, earlier?: Counts): Counters {
  return {
    findings: findings.map(
      (one, index) => new Counter((passage) => showsFinding(one, passage), zone, earlier?.findings[index]),
    ),
    aims: aims.map((one, index) => new Counter(aimMatcher(one), zone, earlier?.aims[index])),
  };
}

function count(passages: PlainPassage[], { findings, aims }: Counters): void {
  for (const counter of [...findings, ...aims]) for (const passage of passages) counter.add(passage);
}

async function sampledPassages(agentId: number, lastHeard: number): Promise<Passage[]> {
  return (await findSamples(database(), agentId)).flatMap((sample) => passagesOfSample(sample, lastHeard));
}

async function lastHeardOf(agent: AgentRow): Promise<number> {
  return (await findLastHeard(database(), agent.id, new Date())) ?? 0;
}

/** Reads all history. A quote goes once its record has been deleted or set aside. */
export async function countPast(
  agent: AgentRow,
  proposals: Proposals,
): Promise<Pick<ReviewRow, "proposals" | "counts">> {
  const lastHeard = await lastHeardOf(agent);
  const until = Math.max(ALL_TIME.from, lastHeard - UNSETTLED_MS);
  const counters = countersOf(proposals, agent.timeZone);
  const quotes = proposals.findings.flatMap((finding) => finding.quotes).filter(({ path }) => path === null);
  const unseen = new Map(quotes.map((quote) => [quote, plain(quote.text).replace(/\.{3}$/, "")]));
  const see = (passages: PlainPassage[]): void => {
    for (const [quote, words] of unseen) if (passages.some((one) => one.plain.includes(words))) unseen.delete(quote);
  };
  see((await sampledPassages(agent.id, lastHeard)).map(withPlain));
  for await (const page of passagesSince(database(), agent.id, ALL_TIME.from)) {
    const passages = page.map(withPlain);
    see(passages);
    count(
      passages.filter(({ at }) => at < until),
      counters,
    );
  }
  const findings = proposals.findings.map((one) => ({
    ...one,
    quotes: one.quotes.filter((quote) => !unseen.has(quote)),
  }));
  return {
    proposals: { ...proposals, findings },
    counts: {
      at: Date.now(),
      revision: agent.revision + 1,
      until,
      findings: counters.findings.map((counter) => counter.result()),
      aims: counters.aims.map((counter) => counter.result()),
    },
  };
}

export async function countUpToNow(
  agent: AgentRow,
  { at, proposals, counts }: Pick<ReviewRow, "at" | "proposals" | "counts">,
): Promise<Followed> {
  const counters = countersOf(proposals, agent.timeZone, counts);
  for await (const page of passagesSince(database(), agent.id, counts.until)) count(page.map(withPlain), counters);
  const sampled = (await sampledPassages(agent.id, await lastHeardOf(agent))).map(withPlain);
  // A file may keep an old line for ever, so it counts only for a finding that nothing else shows.
  const findings = proposals.findings.map((finding, index) => {
    const counter = counters.findings[index] as Counter;
    for (const passage of sampled) if (passage.of === "commit" || finding.followsFiles) counter.add(passage);
    return { ...finding, seen: counter.result() };
  });
  const aims = proposals.aims.map((aim, index) => ({ ...aim, seen: (counters.aims[index] as Counter).result() }));
  return { at: +at, heardAt: proposals.heardAt, findings, aims };
}

export type FollowedReview = { row: ReviewRow; followed: Followed };

const lately = processWide(
  "followed reviews",
  () => new LRUCache<string, Promise<FollowedReview | null>>({ max: 50, ttl: 60_000 }),
);

async function follow(agent: AgentRow): Promise<FollowedReview | null> {
  const row = await findLatestReview(database(), agent.id);
  return row ? { row, followed: await countUpToNow(agent, row) } : null;
}

/** The list of findings, the portrait and the review's page share one count for each revision. */
export function followedReview(agent: AgentRow): Promise<FollowedReview | null> {
  const key = `${agent.instance} ${agent.revision}`;
  const review = lately.get(key) ?? follow(agent);
  lately.set(key, review);
  review.catch(() => lately.delete(key));
  return review;
}

export async function foundByReview(agent: AgentRow, { days, zone, catalog }: Recent): Promise<Trouble[]> {
  const review = await followedReview(agent);
  return review ? troubleOf(review.followed, days, zone, (key) => isDismissed(key, catalog)) : [];
}

export async function unservedAims(agent: AgentRow, firstAt: number | undefined): Promise<Ghost[]> {
  const review = firstAt === undefined ? null : await followedReview(agent);
  return review ? ghostsOfAims(review.followed, firstAt ?? 0) : [];
}

export async function recount(agent: AgentRow): Promise<void> {
  const row = await findLatestReview(database(), agent.id);
  if (!row) return;
  const counted = await countPast(agent, row.proposals);
  await changeAgent(agent, (tx) => updateReview(tx, agent.id, row.id, counted));
}

/** Older records may have been imported, corrected or deleted since they were counted. */
export async function recountIfDue({ agent }: OperatorScope, now: Date): Promise<void> {
  const { counts } = (await findLatestReview(database(), agent.id)) ?? {};
  if (counts && counts.revision !== agent.revision && Math.abs(+now - counts.at) >= RECOUNT_AFTER_MS)
    await recount(agent);
}
