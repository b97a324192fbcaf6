import { addDays, HOUR_MS, weekAt } from "../../../common/calendar";
import type { DigestSchedule } from "../../../schema/digest/digest";
import { MindpageError } from "../../../schema/errors";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent, holdAgent, updateAgent } from "../../db/agents/agents";
import { settings } from "../../settings";
import { webhookOf } from "../alerts/alerts";
import { post, type Refusal } from "../alerts/post";
import { getDigest } from "./digest";

/** Monday morning, in the agent's time zone. */
const DUE_AFTER_MS = 7 * HOUR_MS;
/** A chat service takes about this much in one message. */
const LINKED_LENGTH = 1000;

function nextDue(now: number, zone: string): Date {
  const { from, to } = weekAt(now, zone);
  return new Date((now < from + DUE_AFTER_MS ? from : to) + DUE_AFTER_MS);
}

function scheduleOf({ digestDueAt, alertWebhook, digestFailure }: AgentRow): DigestSchedule {
  return { dueAt: digestDueAt?.toISOString() ?? null, hasWebhook: alertWebhook !== null, failure: digestFailure };
}

export async function getDigestSchedule({ agent }: OperatorScope): Promise<DigestSchedule> {
  return scheduleOf(agent);
}

export function setDigestSchedule({ agent }: OperatorScope, weekly: boolean): Promise<DigestSchedule> {
  return changeAgent(agent, async (tx, current) => {
    if (weekly) webhookOf(current);
    const digestDueAt = weekly ? (current.digestDueAt ?? nextDue(Date.now(), current.timeZone)) : null;
    return scheduleOf(await updateAgent(tx, agent.id, { digestDueAt }));
  });
}

/** Moves a date that is due, and says whether it did. Only one process can, and that one sends. */
function postpone(agent: AgentRow, dueBy: Date, digestDueAt: Date): Promise<boolean> {
  return holdAgent(agent, async (tx, current) => {
    if (!current.digestDueAt || current.digestDueAt > dueBy) return false;
    await updateAgent(tx, agent.id, { digestDueAt });
    return true;
  });
}

/** Sends last week's digest, and notes how that went. */
async function deliver(scope: OperatorScope, now: Date): Promise<Refusal | null> {
  const { agent } = scope;
  const address = webhookOf(agent);
  const { week } = weekAt(addDays(+now, -7, agent.timeZone), agent.timeZone);
  const { publicUrl } = settings();
  const { text, ...digest } = await getDigest(scope, week, publicUrl);
  const link = publicUrl && `${publicUrl}/agents/${agent.slug}/digest?period=${week}`;
  const brief = [digest.title, link ?? [], digest.lines.map((line) => `- ${line.text}`)].flat().join("\n");
  const refusal = await post(address, text.length > LINKED_LENGTH ? brief : text, {
    event: "digest",
    agent: agent.slug,
    digest,
  });
  const digestFailure = refusal?.reason ?? null;
  if (digestFailure !== agent.digestFailure)
    await changeAgent(agent, (tx) => updateAgent(tx, agent.id, { digestFailure }));
  return refusal;
}

/** One that the webhook refuses is tried again each hour, or as late as it asks, unless the webhook is gone. */
export async function sendDigestIfDue(scope: OperatorScope, now: Date): Promise<void> {
  const { agent } = scope;
  const { alertWebhook, digestDueAt, timeZone } = agent;
  const retryAt = new Date(+now + HOUR_MS);
  if (!alertWebhook || !digestDueAt || digestDueAt > now || !(await postpone(agent, now, retryAt))) return;
  const refusal = await deliver(scope, now);
  const isDone = !refusal || refusal.isFinal;
  await postpone(agent, retryAt, isDone ? nextDue(+now, timeZone) : new Date(+now + Math.max(HOUR_MS, refusal.waitMs)));
}

export async function sendDigestNow(scope: OperatorScope): Promise<void> {
  const { agent } = scope;
  const now = new Date();
  const refusal = await deliver(scope, now);
  if (refusal) throw new MindpageError("upstream_failed", refusal.reason);
  // The one that was waiting to be tried again has now arrived.
  const next = nextDue(+now, agent.timeZone);
  await postpone(agent, next, next);
}
