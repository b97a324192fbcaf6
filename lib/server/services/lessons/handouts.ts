// Gives a session its lessons, and remembers which.

import { type Handed, handOut, type Place } from "../../../mind/lessons/hand-out";
import type { Handout, HandoutPatch } from "../../../schema/lessons/lessons";
import type { AgentScope } from "../../auth/scopes";
import { type AgentRow, holdAgent } from "../../db/agents/agents";
import { type Db, database } from "../../db/client";
import { findAliases } from "../../db/gate/decisions";
import { findPlace } from "../../db/lessons/conduct";
import { findHandout, findHandoutTo, insertHandouts, updateHandout } from "../../db/lessons/handouts";
import { findLessons, type LessonRow } from "../../db/lessons/lessons";
import { notFound } from "../not-found";

type Asked = Place & { session?: string };

async function ownIds(db: Db, agentId: number, ids: string[]): Promise<string[]> {
  const aliases = await findAliases(db, agentId, ids);
  return ids.map((id) => aliases.get(id) ?? id);
}

function isNews(before: Handed | null, given: LessonRow[]): boolean {
  return !before || given.some(({ id }) => !before.given.includes(id));
}

async function handOutTo(tx: Db, agentId: number, session: string, asked: Place): Promise<LessonRow[]> {
  const [id = session] = await ownIds(tx, agentId, [session]);
  const before = await findHandout(tx, agentId, id);
  const { hasBegun, project, job } = await findPlace(tx, agentId, id);
  const { given, tossed } = handOut(await findLessons(tx, agentId), {
    session: id,
    before: before ?? undefined,
    project: asked.project ?? project,
    job: asked.job ?? job,
  });
  if (!isNews(before, given)) return given;
  const ids = [...new Set([...(before?.given ?? []), ...given.map((lesson) => lesson.id)])];
  if (before) await updateHandout(tx, before, { given: ids });
  else {
    // What a session did before it was told says nothing of the lesson, so such a session is in no trial.
    const handout = { agentId, id, at: new Date(), sessions: [id], given: ids, tossed: hasBegun ? [] : tossed };
    await insertHandouts(tx, [handout]);
  }
  return given;
}

/** With no session, nothing is recorded, and there are only the lessons that every session gets. */
export async function lessonsFor(
  agent: AgentRow,
  { session, ...place }: Asked,
): Promise<{ id: string; text: string }[]> {
  const given =
    session === undefined
      ? handOut(await findLessons(database(), agent.id), place).given
      : await holdAgent(agent, (tx) => handOutTo(tx, agent.id, session, place));
  return given.map(({ id, text }) => ({ id, text }));
}

/** A session that was briefed under an id keeps its lessons when that id becomes a claimed session's alias. */
export async function followAlias(tx: Db, agentId: number, alias: string, id: string): Promise<void> {
  const handout = await findHandout(tx, agentId, alias);
  if (handout && !(await findHandout(tx, agentId, id))) await updateHandout(tx, handout, { id, sessions: [id] });
}

export async function getHandout({ agent }: AgentScope, session: string): Promise<Handout> {
  const db = database();
  const [id = session] = await ownIds(db, agent.id, [session]);
  const { at, sessions, given, tossed } =
    (await findHandout(db, agent.id, id)) ?? (await findHandoutTo(db, agent.id, id)) ?? notFound("briefed session", id);
  return { at: at.toISOString(), sessions, given, withheld: tossed.filter((lesson) => !given.includes(lesson)) };
}

export function correctHandout(
  { agent }: AgentScope,
  asked: string,
  { sessions, missed }: HandoutPatch,
): Promise<void> {
  return holdAgent(agent, async (tx) => {
    const [id = asked, ...own] = await ownIds(tx, agent.id, [asked, ...(sessions ?? [])]);
    const handout = (await findHandout(tx, agent.id, id)) ?? notFound("briefed session", asked);
    await updateHandout(tx, handout, {
      ...(sessions && { sessions: [...new Set(own)] }),
      ...(missed && { given: [], tossed: [] }),
    });
  });
}
