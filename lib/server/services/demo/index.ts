import { dayAt } from "../../../common/calendar";
import { DEMO_GROUPS, DEMO_TYPES } from "../../../demo/cast";
import { playLessons } from "../../../demo/lessons";
import { usageOf } from "../../../demo/results";
import { tellStory } from "../../../demo/story";
import type { AgentSummary } from "../../../schema/agents/agent";
import { MindpageError } from "../../../schema/errors";
import { type InstanceScope, type OperatorScope, overAgent } from "../../auth/scopes";
import { createOrChangeAgent, findAgent, hasMilestone, saveMilestone, updateAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { putAgent, removeAgent, summaryOf } from "../agents/settings";
import { addMark } from "../changes/marks";
import { changeName, listNames } from "../names/names";
import { ingestAttempts, ingestReflections, ingestSessions, ingestUsage } from "../records/ingest";
import { growDemoForest } from "./forest";
import { teachDemo } from "./lessons";
import { replayClaims, writeDemoNotes } from "./loop";

const DEMO_SLUG = "demo";
/** The latest sessions go through the gate, so that it has decisions to show. */
const CLAIMED_WAKES = 36;
const FIRST_START = "first start";

async function groupSkills(scope: OperatorScope): Promise<void> {
  for (const { kind, key, spelling } of (await listNames(scope)).names) {
    const group = Object.keys(DEMO_GROUPS).find((name) => DEMO_GROUPS[name]?.includes(spelling));
    if (group) await changeName(scope, { kind, key, group });
  }
}

/** Makes the demo afresh, through the same services that any agent's records go through. */
export async function createDemo(operator: InstanceScope): Promise<AgentSummary> {
  const existing = await findAgent(database(), DEMO_SLUG);
  if (existing && !existing.demo) throw new MindpageError("conflict", `An agent of your own is named "${DEMO_SLUG}".`);
  if (existing) await removeAgent(overAgent(operator, existing));

  const agent = await createOrChangeAgent(DEMO_SLUG, (tx, { id }) => updateAgent(tx, id, { name: "Demo", demo: true }));
  const scope = overAgent(operator, agent);
  const story = tellStory(Date.now());
  await putAgent(operator, DEMO_SLUG, { activityTypes: [...DEMO_TYPES] });
  const claimed = story.sessions.filter(({ type }) => type).slice(-CLAIMED_WAKES);
  await ingestSessions(
    scope,
    story.sessions.filter((session) => !claimed.includes(session)),
  );
  await replayClaims(operator, scope, claimed);
  const { attempts, handouts } = playLessons(story);
  await ingestAttempts(scope, attempts);
  await teachDemo(scope, handouts);
  await ingestUsage(scope, usageOf(story.sessions, story.attempts));
  await ingestReflections(scope, story.reflections);
  await writeDemoNotes(scope);
  await groupSkills(scope);
  await growDemoForest(scope);
  await addMark(scope, { label: "Diversity rule", day: dayAt(story.ruleAt, agent.timeZone).day });
  return summaryOf(agent);
}

/** The milestone is saved last, so a start that is cut short is done again, and a deleted demo stays deleted. */
export async function setUpOnce(operator: InstanceScope, { demo }: { demo: boolean }): Promise<void> {
  if (await hasMilestone(database(), FIRST_START)) return;
  if (demo) await createDemo(operator);
  await saveMilestone(database(), FIRST_START);
}
