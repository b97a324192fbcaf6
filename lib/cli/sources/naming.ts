// Which agent a path is for.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, parse, sep } from "node:path";
import type { Requester } from "../../client/request";
import { isPath } from "../../mind/sources/freshness";
import type { FollowedList } from "./followed";

export type Known = { slug: string; demo?: boolean; paths: string[] };

const NAME_LENGTH = 60;

export function shownPath(path: string): string {
  return path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
}

export function slugOf(path: string): string {
  const name = basename(path).replace(/(?<=.)\.(?:jsonl|ndjson|json|csv|tsv|md|txt|log|db|sqlite3?)(?:\.\w+)?$/i, "");
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = plain.replace(/[^a-z\d._-]+/g, "-").slice(0, NAME_LENGTH);
  return slug.replace(/^[._-]+|[._-]+$/g, "") || "agent";
}

/**
 * The agent that has the path already, or else one of the wanted name. Two folders of one name are two agents, unless
 * the other one is gone, and so has most likely moved here.
 */
function agentFor(path: string, wanted: string, known: Known[]): string {
  const holders = known.filter(({ paths }) => paths.includes(path)).map(({ slug }) => slug);
  if (holders[0]) return holders.includes(wanted) ? wanted : holders[0];
  const isNamesake = (other: string): boolean => slugOf(other) === wanted && existsSync(other);
  if (!known.some(({ slug, demo, paths }) => slug === wanted && (demo || paths.some(isNamesake)))) return wanted;
  const isFree = (name: string): boolean => !known.some(({ slug }) => slug === name);
  let name = slugOf(`${slugOf(parse(path).dir)}-${wanted}`);
  for (let count = 2; !isFree(name); count++) name = `${wanted}-${count}`;
  return name;
}

/** The agents, with the paths that they were imported from. Those only give a name, and are never read. */
export async function importedAgents(request: Requester): Promise<Known[]> {
  const known: Known[] = [];
  for (const { slug, demo } of (await request("GET /api/v1/agents", {})).agents) {
    const { sources } = await request("GET /api/v1/agents/{agent}/sources", { agent: slug });
    const paths = sources.flatMap(({ name }) => (isPath(name) ? name.replace(/^~/, homedir) : []));
    known.push({ slug, demo, paths });
  }
  return known;
}

/** A path of the same name that is gone has moved here, and is no longer followed. */
export function followFor(list: FollowedList, agent: string, paths: string[]): void {
  list.add(agent, paths);
  const hasMoved = (old: string): boolean => !existsSync(old) && paths.some((path) => basename(path) === basename(old));
  list.remove(agent, list.of(agent)?.paths.filter(hasMoved) ?? []);
}

/** Follows paths for the agent that they are for, and gives its name. */
export function followAs(list: FollowedList, paths: string[], wanted: string, imported: Known[]): string {
  list.reload();
  const followed = list.all.map(({ agent, paths }) => ({ slug: agent, paths }));
  const agent = agentFor(paths[0] ?? "", wanted, [...followed, ...imported]);
  followFor(list, agent, paths);
  return agent;
}
