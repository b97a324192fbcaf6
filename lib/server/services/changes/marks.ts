import { sort } from "d3-array";
import { withoutKnownSecrets } from "../../../common/secrets";
import { type BareMark, withPeriods } from "../../../mind/changes/marks";
import { modelMarks } from "../../../mind/changes/models";
import type { Slice } from "../../../mind/figures/history";
import type { Mark, MarkInput } from "../../../schema/changes/marks";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { deleteMark, dismissMark, findMarks, insertMark, restoreMark } from "../../db/changes/marks";
import { database } from "../../db/client";
import { loadDays } from "../figures/days";
import { notFound } from "../not-found";
import { readRecordTime } from "../time";

/** Oldest first. Those of models follow from the records, and are stored only once they are dismissed. */
export async function loadMarks(agent: AgentRow, days: Slice[]): Promise<BareMark[]> {
  const stored = await findMarks(database(), agent.id);
  const derived = modelMarks(days).filter(({ id }) => !stored.some((mark) => mark.id === id));
  return sort([...stored.filter(({ dismissed }) => !dismissed), ...derived], ({ day, id }) => `${day} ${id}`);
}

export async function listMarks({ agent }: OperatorScope): Promise<{ marks: Mark[] }> {
  return { marks: (await loadMarks(agent, await loadDays(agent))).map((mark) => withPeriods(mark, agent.timeZone)) };
}

/** Marking again what was dismissed brings that back. */
export async function addMark({ agent }: OperatorScope, mark: MarkInput): Promise<Mark> {
  readRecordTime("day", mark.day, agent.timeZone);
  const wanted = { ...mark, label: withoutKnownSecrets(mark.label) };
  const stored = await changeAgent(
    agent,
    async (tx) => (await restoreMark(tx, agent.id, wanted)) ?? insertMark(tx, agent.id, wanted),
  );
  return withPeriods(stored, agent.timeZone);
}

/** One that made itself is remembered as dismissed, or it would come back. */
export async function removeMark({ agent }: OperatorScope, id: string): Promise<void> {
  const marks = await loadMarks(agent, await loadDays(agent));
  const mark = marks.find((candidate) => candidate.id === id) ?? notFound("mark", id);
  await changeAgent(agent, (tx) =>
    mark.source === "manual" ? deleteMark(tx, agent.id, id) : dismissMark(tx, agent.id, mark),
  );
}
