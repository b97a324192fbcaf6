import { z } from "zod";
import { Count, filledText, Instant, Name, RecordId, text } from "../fields";
import { LIMITS } from "../limits";
import { LESSON_LIMITS } from "./terms";

const places = z.array(Name).max(LESSON_LIMITS.places).default([]);
const phrase = text(LESSON_LIMITS.phraseLength).nullish();

export const LessonVerdict = z.enum(["too-early", "works", "no-effect", "harms", "came-back"]);

export const LessonInput = z
  .strictObject({
    text: filledText(LESSON_LIMITS.textLength).describe("One sentence for the agent."),
    signature: text(LIMITS.signatureLength).nullish().describe("The error that it is meant to end."),
    correction: phrase.describe("Or what a person keeps having to tell the agent."),
    phrase: phrase.describe("Or the words that mark the mistake in the agent's own writing."),
    trial: z.boolean().default(false).describe("Give it to half of the sessions, to find out whether it helps."),
    projects: places.describe("Give it only in these projects."),
    jobs: places.describe("Give it only to these jobs."),
  })
  .refine(
    ({ signature, correction, phrase }) => [signature, correction, phrase].filter(Boolean).length <= 1,
    "give only one of `signature`, `correction` and `phrase`",
  );

export const LessonPatch = z.strictObject({
  stopped: z.boolean().optional().describe("A stopped lesson is given to no session, and keeps its record."),
  trial: z.boolean().optional().describe("While there is no final verdict, `false` gives it to every session."),
});

export const Half = z.object({
  sessions: Count.describe("Those that have been recorded. A conversation counts once."),
  opportunities: Count.describe("Those in which the mistake could have happened."),
  hits: Count.describe("Those in which it did."),
});

export const Halves = z.object({ given: Half, withheld: Half });

const Mistake = z.object({
  signature: z.string().nullable(),
  correction: z.string().nullable(),
  phrase: z.string().nullable(),
});

export const Lesson = Mistake.extend({
  id: z.string(),
  text: z.string(),
  trial: z.boolean(),
  verdict: LessonVerdict.nullable().describe("Null for a lesson with no trial."),
  summary: z.string().describe("How it stands, in words."),
  givenTo: z.enum(["all", "half", "none"]),
  halves: Halves.nullable().describe("Of its trial."),
  comparedOn: z
    .enum(["opportunities", "sessions"])
    .describe("All sessions are compared where the lesson changed how many had the opportunity."),
  since: Half.nullable().describe("The latest sessions that got it with no coin."),
  daysLeft: z.number().nullable().describe("While it is too early: about how long a verdict will take."),
  tokens: Count.describe("About what it adds to a briefing."),
  projects: z.array(z.string()),
  jobs: z.array(z.string()),
  createdAt: Instant,
  decidedAt: Instant.nullable(),
  stoppedAt: Instant.nullable(),
});

export const Lessons = z.object({
  lessons: z.array(Lesson).describe("The newest first."),
  lastBriefed: Instant.nullable().describe("When a session last asked for its briefing. Null if none ever has."),
});

export const LessonDraft = Mistake.extend({
  text: z.string().describe("For the operator to edit. It may hold what a tool printed."),
  basis: z.string().describe("What it was drafted from."),
  projects: z.array(z.string()),
  jobs: z.array(z.string()),
});

export const Handout = z.object({
  at: Instant,
  sessions: z.array(z.string()).describe("The sessions that had this briefing in their context."),
  given: z.array(z.string()).describe("The ids of the lessons that it held."),
  withheld: z.array(z.string()).describe("The ids of those that the coin kept from it."),
});

export const HandoutPatch = z.strictObject({
  sessions: z
    .array(RecordId)
    .min(1)
    .max(LESSON_LIMITS.sessionsOfConversation)
    .optional()
    .describe("For a harness whose sessions get their ids only from its log."),
  missed: z.literal(true).optional().describe("The answer never reached the session, which is then in no trial."),
});

export type LessonVerdict = z.output<typeof LessonVerdict>;
export type LessonInput = z.output<typeof LessonInput>;
export type LessonPatch = z.output<typeof LessonPatch>;
export type Half = z.output<typeof Half>;
export type Halves = z.output<typeof Halves>;
export type Lesson = z.output<typeof Lesson>;
export type Lessons = z.output<typeof Lessons>;
export type LessonDraft = z.output<typeof LessonDraft>;
export type Handout = z.output<typeof Handout>;
export type HandoutPatch = z.output<typeof HandoutPatch>;
