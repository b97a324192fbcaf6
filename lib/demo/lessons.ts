import { group } from "d3-array";
import { coinGives } from "../mind/lessons/hand-out";
import { judge, type Tossed } from "../mind/lessons/trial";
import type { AttemptInput } from "../schema/records/inputs";
import type { Story } from "./story";

/** `from` is how far into the story it is written. Of a skill's failures, only this error is what a lesson can end. */
export const DEMO_LESSONS = [
  {
    id: "careful-search",
    text: "Think carefully before you search.",
    signature: "No results for “…”",
    skill: "Web search",
    from: 0.02,
    helps: false,
  },
  {
    id: "server-first",
    text: "Stop the development server before you run the tests.",
    signature: "Error: port <n> is already in use",
    skill: "Testing",
    from: 0.3,
    helps: true,
  },
  {
    id: "scheduling",
    text: "Name the time zone in every invitation.",
    signature: "Invitation declined: outside working hours",
    skill: "Scheduling",
    from: 0.6,
    helps: true,
  },
];

export type DemoHandout = { id: string; at: Date; given: string[]; tossed: string[] };

/** With a lesson that helps, one session in so many still makes the mistake. */
const LAPSE_EVERY = 7;
/** From this far into the story, a proven lesson has no more lapses, so its error is no finding. */
const HABIT_FROM = 0.8;

/** Plays each trial over the story: gives the failed calls their errors, and tells which session got which lesson. */
export function playLessons({ sessions, attempts }: Story): { attempts: AttemptInput[]; handouts: DemoHandout[] } {
  const callsOf = group(attempts, ({ sessionId }) => sessionId);
  const signatures = new Map<AttemptInput, string>();
  const work = sessions.filter(({ type }) => type);
  const handouts = work.map(
    ({ id, startedAt }): DemoHandout => ({ id: String(id), at: new Date(String(startedAt)), given: [], tossed: [] }),
  );
  for (const { id, signature, skill, from, helps } of DEMO_LESSONS) {
    const trial: Tossed[] = [];
    const works = (): boolean => judge(trial).verdict === "works";
    let isOver = false;
    for (const [place, handout] of handouts.entries()) {
      const isWritten = place >= from * handouts.length;
      const wasGiven = isWritten && (isOver || coinGives(id, handout.id));
      const calls = callsOf.get(handout.id)?.filter((call) => call.skill === skill) ?? [];
      const isSpared =
        wasGiven && helps && (place % LAPSE_EVERY !== 0 || (isOver && place > HABIT_FROM * handouts.length));
      const failed = isSpared ? [] : calls.filter(({ outcome }) => outcome === "failed");
      for (const call of failed) signatures.set(call, signature);
      if (wasGiven) handout.given.push(id);
      if (!isWritten || isOver) continue;
      handout.tossed.push(id);
      trial.push({ wasGiven, hadOpportunity: calls.length > 0, hit: failed.length > 0 });
      if (failed.length > 0) isOver = works();
    }
  }
  return { attempts: attempts.map((call) => ({ ...call, signature: signatures.get(call) })), handouts };
}
