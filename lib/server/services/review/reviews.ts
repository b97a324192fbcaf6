import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { rollups, sort, sum } from "d3-array";
import { createRedactor, withoutSecrets } from "../../../common/secrets";
import { agentFlags, quoted } from "../../../common/shell";
import type { History } from "../../../mind/figures/history";
import { idOf } from "../../../mind/findings/rank";
import { isDismissed } from "../../../mind/ghosts/infer";
import { checked } from "../../../mind/review/check";
import {
  directionOf,
  type FollowedAim,
  stateOf,
  stateOfAim,
  subjectOf,
  wasCurrent,
  wordsOf,
} from "../../../mind/review/following";
import { requestOf } from "../../../mind/review/request";
import { configuredModel } from "../../../models/endpoint";
import type { LanguageModel } from "../../../models/model";
import { harnessModel } from "../../../models/programs";
import { MindpageError } from "../../../schema/errors";
import { nameKey } from "../../../schema/names/keys";
import type { Aim, RequestQuery, Review, ReviewInput, ReviewRequest, ReviewState } from "../../../schema/review/review";
import { REVIEW_PATIENCE_MS, REVIEWERS, type Reviewer } from "../../../schema/review/terms";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, findAgent, updateAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findDirections } from "../../db/gate/steering";
import { findLatestReview, insertReview } from "../../db/review/reviews";
import { loadHistory } from "../figures/history";
import { countPast, countUpToNow, type FollowedReview, followedReview } from "./counting";
import { activitiesIn, loadMaterial } from "./material";

function isInstalled(program: string): boolean {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => folder && existsSync(join(folder, program)));
}

/** Null if this server cannot use it. */
export function modelOf(reviewer: Reviewer): LanguageModel | null {
  if (reviewer === "endpoint") return configuredModel();
  return isInstalled(reviewer) ? harnessModel(reviewer) : null;
}

export async function getRequest({ agent }: OperatorScope, query: RequestQuery): Promise<ReviewRequest> {
  return requestOf(await loadMaterial(agent), query.context ?? (query.with && modelOf(query.with)?.context));
}

/** Keeps what the records bear out of an answer, in place of the review before. */
export async function takeAnswer({ agent }: OperatorScope, { model, answer }: ReviewInput): Promise<void> {
  const material = await loadMaterial(agent);
  const earlier = await findLatestReview(database(), agent.id);
  const at = new Date();
  const { proposals, counts } = await countPast(
    agent,
    checked(createRedactor()(answer), material, earlier?.proposals.findings),
  );
  const inRecords = await countUpToNow(agent, { at, proposals, counts });
  const findings = inRecords.findings.map(({ seen, ...finding }) => ({
    ...finding,
    followsFiles: !wasCurrent(seen, proposals.heardAt, material.days),
  }));
  await changeAgent(agent, async (tx) => {
    await insertReview(tx, agent.id, {
      at,
      model: withoutSecrets(model),
      proposals: { ...proposals, findings },
      counts,
    });
    await updateAgent(tx, agent.id, { reviewFailure: null });
  });
}

function aimOf(aim: FollowedAim, { catalog }: History, directions: string[]): Aim {
  const byType = rollups(
    aim.seen.types,
    (same) => sum(same, ([, sessions]) => sessions),
    ([type]) => (type === null ? null : catalog.resolve("type", type)),
  );
  return {
    key: nameKey(aim.name),
    name: aim.name,
    phrases: aim.phrases,
    quote: aim.quote,
    sessions: aim.seen.sessions,
    state: stateOfAim(aim),
    activities: sort(byType, ([, sessions]) => -sessions).map(([key, sessions]) => ({
      key,
      label: key === null ? "Other" : catalog.label("type", key),
      sessions,
    })),
    isDirection: directions.includes(directionOf(aim).text),
  };
}

function correctionsOf({ take, skip }: FollowedReview["row"]["proposals"], slug: string): string[] {
  const flags = [
    ...take.map((one) => ({ ...one, flag: "--take" })),
    ...skip.map((one) => ({ ...one, flag: "--skip" })),
  ];
  return rollups(
    flags,
    (own) => own.map(({ flag, pattern }) => `${flag} ${quoted(pattern)}`).join(" "),
    ({ source }) => source,
  ).map(([source, words]) => {
    const folder = source.startsWith("~/") ? `~/${quoted(source.slice(2))}` : quoted(source);
    return `mindpage import ${folder} ${agentFlags(slug)} ${words}`;
  });
}

async function reviewOf(agent: AgentRow, { row, followed }: FollowedReview): Promise<Review> {
  const history = await loadHistory(agent);
  const days = history.slices.filter(({ from }) => from <= history.now);
  const directions = (await findDirections(database(), agent.id)).map(({ text }) => text);
  const { activities, triggers, outcomes, dropped, heardAt } = row.proposals;
  return {
    at: row.at.toISOString(),
    model: row.model,
    findings: followed.findings
      .filter(({ quotes }) => quotes.length > 0)
      .map((finding) => ({
        id: idOf(finding.kind, subjectOf(finding)),
        kind: finding.kind,
        text: wordsOf(finding, agent.timeZone),
        state: stateOf(finding, heardAt, days),
        quotes: finding.quotes.map(({ text, at }) => ({ text, at })),
        phrases: finding.phrases,
        days: finding.seen.days.length,
        sessions: finding.seen.sessions,
        lesson: finding.lesson,
      })),
    aims: followed.aims
      .filter(({ name }) => !isDismissed(nameKey(name), history.catalog))
      .map((aim) => aimOf(aim, history, directions)),
    does: activitiesIn(history),
    activities,
    triggers,
    outcomes,
    isAccepted: row.accepted,
    corrections: correctionsOf(row.proposals, agent.slug),
    dropped,
  };
}

export async function getAims({ agent }: OperatorScope): Promise<Pick<Review, "aims" | "does">> {
  const followed = await followedReview(agent);
  const review = followed && (await reviewOf(agent, followed));
  if (review?.aims.length) return review;
  throw new MindpageError("not_found", "No review has found an aim of this agent's.");
}

/** A faulty answer is asked for once more. After both waits, the process that began the review has gone. */
export function isRunning({ reviewStartedAt }: AgentRow): boolean {
  return reviewStartedAt !== null && Math.abs(Date.now() - +reviewStartedAt) < 2 * REVIEW_PATIENCE_MS;
}

/** It reads the agent again, since most callers have just changed it. */
export async function getReviewState(scope: OperatorScope): Promise<ReviewState> {
  const agent = (await findAgent(database(), scope.agent.slug)) ?? scope.agent;
  const review = await followedReview(agent);
  const weekly = REVIEWERS.find((name) => name === agent.reviewWith);
  const wasCutShort = agent.reviewStartedAt !== null && !isRunning(agent);
  return {
    review: review && (await reviewOf(agent, review)),
    hasRules: (await findLatestReview(database(), agent.id, true)) !== undefined,
    reviewers: REVIEWERS.flatMap((name) => {
      const model = modelOf(name);
      return model ? { name, recipient: model.recipient } : [];
    }),
    runningSince: isRunning(agent) ? (agent.reviewStartedAt?.toISOString() ?? null) : null,
    failure: wasCutShort ? "The server stopped during the last review. Nothing was changed." : agent.reviewFailure,
    weekly: weekly && agent.reviewDueAt ? { with: weekly, dueAt: agent.reviewDueAt.toISOString() } : null,
  };
}
