// Writes prepare an agent's standing, and readers read it. One that comes before it is stored works it out, and stores nothing.

import { LRUCache } from "lru-cache";
import { dayAt, HOUR_MS } from "../../../common/calendar";
import type { History } from "../../../mind/figures/history";
import type { Life } from "../../../mind/findings/life";
import { type Present, presentOf, type Standing } from "../../../mind/findings/standing";
import { unfinishedWork } from "../../../mind/imports/unfinished";
import type { AgentRow } from "../../db/agents/agents";
import { type AlertRow, findOpenAlerts } from "../../db/alerts/alerts";
import { type Db, database } from "../../db/client";
import { findRecordsBehind, findStandings, type Prepared, saveStanding } from "../../db/findings/standings";
import { processWide } from "../../process-wide";
import { lookAt } from "./look";

/** Raise it when the shape of a standing, or what is found, changes. */
const VERSION = "v7";

/** The readers and the writer that want one standing within moments of each other share the work. */
const lately = processWide(
  "standings",
  () => new LRUCache<string, Promise<Prepared>>({ max: 20, ttl: 5000, ttlAutopurge: true }),
);

/** Every write raises the revision. The hour stands for the little that changes with no write, such as a focus ending. */
export function stampOf({ revision, timeZone }: AgentRow): string {
  return `${VERSION} ${revision} ${dayAt(Date.now(), timeZone).day} ${Math.floor(Date.now() / HOUR_MS)}`;
}

/** Whether this release can read what was stored under it. */
export function isReadable(stamp: string): boolean {
  return stamp.startsWith(`${VERSION} `);
}

function workOut(agent: AgentRow, history?: History): Promise<Prepared> {
  const key = `${agent.instance} ${stampOf(agent)}`;
  const prepared = lately.get(key) ?? lookAt(agent, history);
  lately.set(key, prepared);
  prepared.catch(() => lately.delete(key));
  return prepared;
}

async function findCurrent(agent: AgentRow): Promise<Standing | undefined> {
  const [stored] = await findStandings(database(), agent.id);
  return stored?.stamp === stampOf(agent) ? stored.standing : undefined;
}

/** A caller that has the agent's clean history at hand may give it. */
export async function standingOf(agent: AgentRow, history?: History): Promise<Standing> {
  return (await findCurrent(agent)) ?? (await workOut(agent, history)).standing;
}

/** For a writer, which cannot wait for a fresh one. */
export async function lastPrepared(tx: Db, agent: AgentRow): Promise<Standing | undefined> {
  const [stored] = await findStandings(tx, agent.id);
  return stored && isReadable(stored.stamp) ? stored.standing : undefined;
}

export async function prepareStanding(agent: AgentRow): Promise<Standing> {
  const [stamp, current] = [stampOf(agent), await findCurrent(agent)];
  if (current) return current;
  const prepared = await workOut(agent);
  await saveStanding(database(), agent.id, stamp, prepared);
  return prepared.standing;
}

/** None once the finding has recovered. */
export async function idsBehind(agent: AgentRow, findingId: string): Promise<string[]> {
  const records = (await findRecordsBehind(database(), agent.id, stampOf(agent))) ?? (await workOut(agent)).records;
  return Object.hasOwn(records, findingId) ? (records[findingId] ?? []) : [];
}

export function presentNow(agent: AgentRow, standing: Standing, lives: Life[]): Present {
  return presentOf(standing, { zone: agent.timeZone, now: Date.now(), lives, unfinished: unfinishedWork(agent) });
}

export async function loadPresent(agent: AgentRow, history?: History): Promise<Present & { lives: AlertRow[] }> {
  const standing = await standingOf(agent, history);
  const lives = await findOpenAlerts(database(), agent.id);
  return { ...presentNow(agent, standing, lives), lives };
}
