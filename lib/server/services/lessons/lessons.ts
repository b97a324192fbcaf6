import { randomBytes } from "node:crypto";
import { sum } from "d3-array";
import { whole } from "../../../common/words";
import { termsOf } from "../../../mind/findings/trouble/marking";
import { audienceOf, LESSONS_LENGTH, lengthOf, tokensOf } from "../../../mind/lessons/hand-out";
import { movedOpportunities } from "../../../mind/lessons/trial";
import { summaryOf } from "../../../mind/lessons/words";
import { oneLine } from "../../../mind/notes/fragments";
import { MindpageError } from "../../../schema/errors";
import type { Lesson, LessonInput, LessonPatch, Lessons } from "../../../schema/lessons/lessons";
import { LESSON_LIMITS } from "../../../schema/lessons/terms";
import type { OperatorScope } from "../../auth/scopes";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findLastBriefed } from "../../db/lessons/handouts";
import { deleteLesson, findLessons, insertLesson, type LessonRow, updateLesson } from "../../db/lessons/lessons";
import { notFound } from "../not-found";
import { createRowRedactor } from "../privacy/rows";
import { hasMistake, needsSignatures, type Progress, storeVerdict, Trials } from "./trials";

const ID_BYTES = 6;

export function toLesson(row: LessonRow, { halves, since, hindrance }: Progress, daysLeft: number | null): Lesson {
  const { id, text, signature, phrase, isCorrection, trial, verdict, projects, jobs } = row;
  const lesson: Omit<Lesson, "summary"> = {
    ...{ id, text, signature, trial, verdict, halves, since, daysLeft, projects, jobs },
    correction: isCorrection ? phrase : null,
    phrase: isCorrection ? null : phrase,
    givenTo: audienceOf(row),
    comparedOn: halves && movedOpportunities(halves) ? "sessions" : "opportunities",
    tokens: tokensOf(row),
    createdAt: row.createdAt.toISOString(),
    decidedAt: row.decidedAt?.toISOString() ?? null,
    stoppedAt: row.stoppedAt?.toISOString() ?? null,
  };
  return { ...lesson, summary: summaryOf(lesson, hindrance) };
}

/** It stores a verdict that the latest records bring, so that the next briefing agrees with what the operator saw. */
async function describe(agent: AgentRow, rows: LessonRow[]): Promise<Lesson[]> {
  const trials = new Trials(agent, rows);
  const lessons: Lesson[] = [];
  for (const stored of rows) {
    const progress = await trials.progressOf(stored);
    const row = await storeVerdict(agent, stored, progress);
    const isWaiting = row.verdict === "too-early" && !row.stoppedAt && progress.halves;
    lessons.push(toLesson(row, progress, isWaiting ? await trials.daysLeft(row, isWaiting) : null));
  }
  return lessons;
}

export async function listLessons({ agent }: OperatorScope): Promise<Lessons> {
  const lessons = await describe(agent, await findLessons(database(), agent.id));
  const lastBriefed = (await findLastBriefed(database(), agent.id))?.toISOString() ?? null;
  return { lessons: lessons.reverse(), lastBriefed };
}

function refuseTrialInVain(agent: AgentRow, lesson: LessonRow): void {
  if (!lesson.trial) return;
  if (!hasMistake(lesson))
    throw new MindpageError(
      "invalid",
      "trial: needs a mistake to count. Give a `signature`, `correction` or `phrase`, or add the lesson with no trial.",
    );
  if (needsSignatures(lesson) && !agent.keepSignatures)
    throw new MindpageError(
      "invalid",
      "trial: has nothing to count, because this agent's settings keep no errors or corrections.",
    );
}

/** A lesson with no trial is never withheld, not even for want of room. */
function refuseUnlessRoom(lesson: LessonRow, others: LessonRow[]): void {
  const isForAll = ({ trial, stoppedAt }: LessonRow): boolean => !trial && !stoppedAt;
  if (isForAll(lesson) && sum([lesson, ...others.filter(isForAll)], lengthOf) > LESSONS_LENGTH)
    throw new MindpageError(
      "conflict",
      `The lessons with no trial would pass the ${whole(LESSONS_LENGTH)} characters that a briefing has for them. Remove one first.`,
    );
}

function isSame(a: LessonRow, b: LessonRow): boolean {
  const meaning = ({ text, signature, phrase, isCorrection, trial, projects, jobs, stoppedAt }: LessonRow): string =>
    JSON.stringify([text, signature, phrase, isCorrection, trial, projects, jobs, stoppedAt]);
  return meaning(a) === meaning(b);
}

/** Adding one that is there already changes nothing. `id` and `createdAt` are for replaying a generated history. */
export async function addLesson(
  { agent }: OperatorScope,
  { text, signature, correction, phrase, trial, projects, jobs }: LessonInput,
  { id = randomBytes(ID_BYTES).toString("hex"), createdAt = new Date() } = {},
): Promise<Lesson> {
  const words = { text: oneLine(text), signature: signature || null, phrase: correction || phrase || null };
  if (words.phrase && termsOf(words.phrase).size === 0)
    throw new MindpageError("invalid", `${correction ? "correction" : "phrase"}: has no word to know the mistake by.`);
  const fields = {
    ...createRowRedactor()(words),
    ...{ agentId: agent.id, id, createdAt, trial, projects, jobs },
    isCorrection: Boolean(correction),
    verdict: trial ? ("too-early" as const) : null,
  };
  const lesson = { ...fields, halves: null, decidedAt: null, stoppedAt: null };
  const row = await changeAgent(agent, async (tx, current) => {
    const others = await findLessons(tx, agent.id);
    const same = others.find((other) => isSame(other, lesson));
    if (same) return same;
    if (others.length >= LESSON_LIMITS.kept)
      throw new MindpageError("conflict", `The agent has ${LESSON_LIMITS.kept} lessons. Delete one first.`);
    refuseTrialInVain(current, lesson);
    refuseUnlessRoom(lesson, others);
    await insertLesson(tx, fields);
    return lesson;
  });
  return (await describe(agent, [row]))[0] as Lesson;
}

export function changeLesson({ agent }: OperatorScope, id: string, { stopped, trial }: LessonPatch): Promise<void> {
  return changeAgent(agent, async (tx, current) => {
    const all = await findLessons(tx, agent.id);
    const before = all.find((lesson) => lesson.id === id) ?? notFound("lesson", id);
    const switchesTrial = trial !== undefined && trial !== before.trial;
    if (switchesTrial && before.decidedAt)
      throw new MindpageError("conflict", "trial: it is over, and its verdict stands. Add the lesson anew.");
    const changes = {
      ...(stopped !== undefined && { stoppedAt: stopped ? (before.stoppedAt ?? new Date()) : null }),
      ...(switchesTrial && { trial, verdict: trial ? ("too-early" as const) : null }),
    };
    const after = { ...before, ...changes };
    if (switchesTrial) refuseTrialInVain(current, after);
    refuseUnlessRoom(
      after,
      all.filter((other) => other !== before),
    );
    await updateLesson(tx, before, changes);
  });
}

export function removeLesson({ agent }: OperatorScope, id: string): Promise<void> {
  return changeAgent(agent, async (tx) =>
    deleteLesson(tx, (await findLessons(tx, agent.id)).find((lesson) => lesson.id === id) ?? notFound("lesson", id)),
  );
}
