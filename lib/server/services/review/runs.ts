// Reviews for which the server itself asks the model: from the page, and weekly. No lock is held while it thinks.

import { DAY_MS, WEEK_MS } from "../../../common/calendar";
import type { LanguageModel } from "../../../models/model";
import { askForReview } from "../../../models/review";
import { MindpageError, messageOf } from "../../../schema/errors";
import { storable } from "../../../schema/fields";
import type { RunInput } from "../../../schema/review/review";
import { REVIEWERS, type Reviewer } from "../../../schema/review/terms";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, findAgent, updateAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findLastHeard } from "../../db/findings/recent";
import { findLatestReview } from "../../db/review/reviews";
import { log } from "../../log";
import { processWide } from "../../process-wide";
import { getRequest, isRunning, modelOf, takeAnswer } from "./reviews";

const underWay = processWide("reviews under way", () => new Map<number, AbortController>());

function usableModel(reviewer: Reviewer): LanguageModel {
  const model = modelOf(reviewer);
  if (model) return model;
  throw new MindpageError(
    "conflict",
    reviewer === "endpoint"
      ? "No model endpoint is set. Give --with claude, --with codex or --with COMMAND, or set MINDPAGE_MODEL_URL and MINDPAGE_MODEL."
      : `The server cannot find ${reviewer} on its PATH. Run mindpage review --with ${reviewer} where it is installed.`,
  );
}

/** Resolves once the request is on its way. What comes of it is stored. */
export async function startReview(scope: OperatorScope, input: RunInput): Promise<void> {
  const { agent } = scope;
  const model = usableModel(input.with);
  const request = await getRequest(scope, input);
  const startedAt = new Date();
  await changeAgent(agent, async (tx, current) => {
    if (isRunning(current)) throw new MindpageError("conflict", "A review of this agent is under way.");
    await updateAgent(tx, agent.id, { reviewStartedAt: startedAt, reviewFailure: null });
  });
  const controller = new AbortController();
  underWay.set(agent.id, controller);
  // It may have been stopped through another process.
  const isOurs = ({ reviewStartedAt }: AgentRow): boolean => reviewStartedAt?.getTime() === +startedAt;
  const end = (reviewFailure: string | null): Promise<void> =>
    changeAgent(agent, async (tx, current) => {
      if (isOurs(current)) await updateAgent(tx, agent.id, { reviewStartedAt: null, reviewFailure });
    });
  askForReview(model, request, controller.signal)
    .then(async (answer) => {
      const current = await findAgent(database(), agent.slug);
      if (current && isOurs(current)) await takeAnswer({ ...scope, agent: current }, { model: model.name, answer });
    })
    .then(
      () => end(null),
      (error: unknown) => end(storable(messageOf(error))),
    )
    .catch((error: unknown) => log(`Could not end the review of ${agent.slug}: ${messageOf(error)}`))
    .finally(() => underWay.get(agent.id) === controller && underWay.delete(agent.id));
}

export async function stopReview({ agent }: OperatorScope): Promise<void> {
  await changeAgent(agent, (tx) => updateAgent(tx, agent.id, { reviewStartedAt: null, reviewFailure: null }));
  underWay.get(agent.id)?.abort();
}

/** The first is due in a week. */
export async function repeatWeekly({ agent }: OperatorScope, reviewWith: Reviewer | null): Promise<void> {
  if (reviewWith) usableModel(reviewWith);
  const reviewDueAt = reviewWith && new Date(Date.now() + WEEK_MS);
  await changeAgent(agent, (tx) => updateAgent(tx, agent.id, { reviewWith, reviewDueAt }));
}

/** A due time that is far more than a week ahead was set while the clock was wrong. */
function isDue({ reviewDueAt }: AgentRow, now: Date): boolean {
  return reviewDueAt !== null && (reviewDueAt <= now || +reviewDueAt - +now > WEEK_MS + DAY_MS);
}

/** Agents take turns, and one with no new records is passed over. Of several processes, the one that moves the due time does it. */
export async function reviewIfDue(scope: OperatorScope, now: Date): Promise<void> {
  const { agent } = scope;
  const reviewer = REVIEWERS.find((name) => name === agent.reviewWith);
  if (!reviewer || !isDue(agent, now) || underWay.size > 0) return;
  const isOurs = await changeAgent(agent, async (tx, current) => {
    if (isDue(current, now)) await updateAgent(tx, agent.id, { reviewDueAt: new Date(+now + WEEK_MS) });
    return isDue(current, now);
  });
  const heardAt = (await findLatestReview(database(), agent.id))?.proposals.heardAt ?? 0;
  if (!isOurs || ((await findLastHeard(database(), agent.id, now)) ?? 0) <= heardAt) return;
  await startReview(scope, { with: reviewer }).catch((error: unknown) =>
    changeAgent(agent, (tx) => updateAgent(tx, agent.id, { reviewFailure: storable(messageOf(error)) })),
  );
}
