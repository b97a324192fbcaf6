// Gathers what a review is made from, and is checked against.

import { groups, sort } from "d3-array";
import { ALL_TIME } from "../../../common/calendar";
import { withoutSecrets } from "../../../common/secrets";
import { withoutPrivateLines } from "../../../importers/documents/private-files";
import { publicTextOf } from "../../../importers/documents/private-sections";
import { sessionCount } from "../../../mind/derived/tally";
import { activityOf } from "../../../mind/figures/activity";
import { type History, tallyOver } from "../../../mind/figures/history";
import type { Material } from "../../../mind/review/parts";
import { type Passage, passagesOfSample } from "../../../mind/review/passages";
import { MindpageError } from "../../../schema/errors";
import { needsOperator } from "../../../schema/findings/concerns";
import type { Review } from "../../../schema/review/review";
import type { AgentRow } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findNotes, SELF } from "../../db/notes/notes";
import { findIdentityLeaves, passagesSince } from "../../db/review/passages";
import { findSamples } from "../../db/review/reviews";
import { loadHistory } from "../figures/history";
import { standingOf } from "../findings/standing";

const DAYS_READ = 90;
const LATEST = new Map([
  ["session", 10_000],
  ["entry", 500],
]);
const LATEST_OF_OTHERS = 3000;
const MOST_LEADS = 5;

/** The activities of all its sessions, the most first. */
export function activitiesIn(history: History): Review["does"] {
  const { distribution, sessions } = activityOf(tallyOver(history, ALL_TIME), history.catalog, new Map());
  const typed = distribution.map(({ key, label, count }) => ({ key, label, sessions: count }));
  return [...sort(typed, (one) => -one.sessions), { key: null, label: "Other", sessions: sessions.untyped }].filter(
    (one) => one.sessions > 0,
  );
}

/** A record that was posted, or that an earlier release stored, has not been through what an import leaves out. */
function fitToSend(passage: Passage): Passage {
  const { of, text } = passage;
  const hasSections = (of === "entry" || of === "identity") && /^#/m.test(text);
  return { ...passage, text: hasSections ? publicTextOf(text) : withoutSecrets(withoutPrivateLines(text)) };
}

async function latestRecords(agentId: number, from: number, to: number): Promise<Passage[]> {
  let kept: Passage[] = [];
  for await (const page of passagesSince(database(), agentId, from)) {
    kept = groups([...kept, ...page.filter(({ at }) => at <= to)], ({ of }) => of).flatMap(([of, own]) =>
      own.slice(-(LATEST.get(of) ?? LATEST_OF_OTHERS)),
    );
  }
  return sort(kept.reverse(), ({ at }) => -at);
}

async function storedIdentity(agentId: number, at: number): Promise<Passage[]> {
  const leaves = await findIdentityLeaves(database(), agentId);
  const self = await findNotes(database(), { agentId, person: SELF });
  const own = self && self.author !== "composed" && self.author !== "model";
  return [
    ...leaves,
    ...(own ? [{ title: "Its self-model", content: [self.narrative, ...self.values].join("\n") }] : []),
  ].map(({ title, content }) => ({ of: "identity", at, path: title, text: content }));
}

export async function loadMaterial(agent: AgentRow): Promise<Material> {
  const history = await loadHistory(agent);
  const { lastHeard, findings } = await standingOf(agent, history);
  if (lastHeard === null)
    throw new MindpageError("conflict", `${agent.slug} has no records to review. Import some first.`);
  const days = history.slices
    .filter(({ from }) => from <= lastHeard)
    .map(({ day, from, tally }) => ({ day, from, sessions: sessionCount(tally) + tally.counters.idleWakes }));
  const records = await latestRecords(agent.id, days.at(-DAYS_READ)?.from ?? ALL_TIME.from, lastHeard);
  const samples = await findSamples(database(), agent.id);
  const sampled = samples.flatMap((sample) => passagesOfSample(sample, lastHeard));
  const identity = sampled.some(({ of }) => of === "identity") ? [] : await storedIdentity(agent.id, lastHeard);
  return {
    name: agent.name,
    zone: agent.timeZone,
    lastHeard,
    days,
    activities: activitiesIn(history),
    leads: findings
      .filter((finding) => !finding.fromReview && (needsOperator(finding) || finding.days !== null))
      .slice(0, MOST_LEADS)
      .map(({ kind, text }) => `[${kind}] ${withoutPrivateLines(text)}`),
    passages: [...[...records, ...identity].map(fitToSend), ...sampled],
    samples,
  };
}
