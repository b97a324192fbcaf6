// Which lessons a session is given.

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { sort } from "d3-array";
import type { Lesson } from "../../schema/lessons/lessons";
import { nameKey } from "../../schema/names/keys";

export type Taught = Pick<Lesson, "id" | "text" | "trial" | "verdict" | "projects" | "jobs"> & {
  decidedAt: Date | null;
  stoppedAt: Date | null;
};

export type Place = { project?: string | null; job?: string | null };
/** Ids of lessons. Those that were tossed for and not given were withheld. */
export type Handed = { given: string[]; tossed: string[] };

/** How many of a briefing's characters the lessons may take. */
export const LESSONS_LENGTH = 6000;
const CHARACTERS_A_TOKEN = 4;

export function lengthOf({ text }: Pick<Taught, "text">): number {
  return `- ${text}\n`.length;
}

export function tokensOf(lesson: Pick<Taught, "text">): number {
  return Math.ceil(lengthOf(lesson) / CHARACTERS_A_TOKEN);
}

export function audienceOf({ trial, verdict, decidedAt, stoppedAt }: Taught): Lesson["givenTo"] {
  if (stoppedAt) return "none";
  if (!trial || verdict === "works" || verdict === "came-back") return "all";
  return decidedAt ? "none" : "half";
}

export function coinGives(lessonId: string, sessionId: string): boolean {
  return (sha256(utf8ToBytes(`${lessonId} ${sessionId}`))[0] ?? 0) < 128;
}

export function appliesIn({ projects, jobs }: Taught, { project, job }: Place): boolean {
  const isAmong = (names: string[], name?: string | null): boolean =>
    names.length === 0 || names.some((one) => nameKey(one) === nameKey(name ?? ""));
  return isAmong(projects, project) && isAmong(jobs, job);
}

/** Those that are never withheld have the first claim on the room, and then the proven ones. */
function inTurn<One extends Taught>(lessons: One[]): One[] {
  return sort(
    lessons.filter((lesson) => audienceOf(lesson) !== "none"),
    ({ trial }) => trial,
    (lesson) => audienceOf(lesson) === "half",
  );
}

/**
 * `lessons` are oldest first. `session` is missing for a briefing that names none, which takes part in no trial. One that
 * has asked `before` gets the same again, with any new lesson that is never withheld and without any that has been stopped.
 */
export function handOut<One extends Taught>(
  lessons: One[],
  { session, before, ...place }: Place & { session?: string; before?: Handed },
): { given: One[]; tossed: string[] } {
  const [given, tossed]: [One[], string[]] = [[], []];
  let room = LESSONS_LENGTH;
  for (const lesson of inTurn(lessons)) {
    const isDue = before?.given.includes(lesson.id) || (appliesIn(lesson, place) && !(before && lesson.trial));
    // Whether it takes part is settled before its coin is seen.
    if (!isDue || lengthOf(lesson) > room) continue;
    if (!before && audienceOf(lesson) === "half") {
      if (session === undefined) continue;
      tossed.push(lesson.id);
      if (!coinGives(lesson.id, session)) continue;
    }
    given.push(lesson);
    room -= lengthOf(lesson);
  }
  return { given, tossed };
}
