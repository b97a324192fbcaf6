// The triggers and outcomes that an accepted review's marks give. `services/derived` refreshes them with the types.

import { createMarker, type Marked } from "../../../mind/review/rules";
import type { Proposals } from "../../../schema/review/review";
import type { Db, Sql } from "../../db/client";
import { markStale } from "../../db/derived/tallies";
import { addNames } from "../../db/names/names";
import { hasId } from "../../db/records/pages";
import { idsOf, timesOf } from "../../db/records/versions";
import { findSessionNotes, findSessionsToMark, type SessionToMark, saveMarks } from "../../db/review/marks";
import { findLatestReview } from "../../db/review/reviews";
import { markUsageStale } from "../../db/usage/spent";

type Marks = Pick<Proposals, "triggers" | "outcomes">;

const NO_MARKS: Marks = { triggers: [], outcomes: [] };

/** It stores nothing. */
export async function mark(
  db: Db,
  agentId: number,
  marks: Marks,
  choice: Sql,
): Promise<{ before: SessionToMark; after: Marked }[]> {
  const marker = createMarker(marks);
  const notes =
    marks.triggers.length + marks.outcomes.length > 0 ? await findSessionNotes(db, agentId, choice) : undefined;
  const sessions = await findSessionsToMark(db, agentId, choice);
  return sessions.map((before) => ({ before, after: marker(notes?.get(before.id) ?? "") }));
}

async function storeMarks(tx: Db, agentId: number, marks: Marks, choice: Sql): Promise<void> {
  const changed = (await mark(tx, agentId, marks, choice))
    .filter(({ before, after }) => (Object.keys(after) as (keyof Marked)[]).some((key) => before[key] !== after[key]))
    .map(({ before, after }) => ({ id: before.id, ...after }));
  if (changed.length === 0) return;
  await addNames(
    tx,
    agentId,
    marks.triggers.map(({ name }) => ["trigger", name]),
  );
  await markStale(tx, agentId, timesOf(await saveMarks(tx, agentId, changed)));
  await markUsageStale(tx, agentId, idsOf(changed));
}

/** Without an accepted review, it takes the marks off. */
export async function applyMarks(tx: Db, agentId: number, choice: Sql): Promise<void> {
  await storeMarks(tx, agentId, (await findLatestReview(tx, agentId, true))?.proposals ?? NO_MARKS, choice);
}

export async function markAgain(tx: Db, agentId: number, ids: string[]): Promise<void> {
  const accepted = await findLatestReview(tx, agentId, true);
  if (accepted) await storeMarks(tx, agentId, accepted.proposals, hasId(ids));
}
