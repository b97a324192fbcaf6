import { z } from "zod";
import { Missing } from "../abilities/abilities";
import { CAUSES, HIDDEN_OUTCOMES } from "../abilities/causes";
import { Count, filledText, Name, RecordId, Time, text } from "../fields";
import { LIMITS } from "../limits";
import { ATTEMPT_OUTCOMES, SESSION_OUTCOMES } from "./outcomes";

// A resend may carry any subset of fields, so the required ones are enforced when a record is first stored.

const id = RecordId.nullish().describe("The sender's own. Sending it again updates the fields sent.");
const label = text(LIMITS.nameLength).nullish();
const note = text(LIMITS.noteLength).nullish();
const selfTest = z.boolean().nullish().describe("True sets the record aside: it is stored and counts nowhere.");
const FIRST_TIME = "Required the first time an id is sent.";

const tasks = z.int32().min(0).nullish();
const tokens = z.int().min(0).nullish();
/** Bounded so that no sum of them overflows. */
const amount = z.number().min(-Number.MAX_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER);

const Measures = z
  .record(Name, amount)
  .refine(
    (measures) => Object.keys(measures).length <= LIMITS.measuresPerSession,
    `has more than ${LIMITS.measuresPerSession} names; send fewer`,
  );

const signature = text(LIMITS.signatureLength).nullish();

const Correction = z.object({ at: Time, text: filledText(LIMITS.errorLength) });

export const SessionInput = z
  .object({
    id,
    startedAt: Time.optional().describe(FIRST_TIME),
    endedAt: Time.nullish(),
    type: label.describe("The activity."),
    guessedType: label.describe("An activity that its words suggest. `type` and the agent's own rules override it."),
    guessReason: label.describe("Why that was guessed."),
    trigger: label.describe("The motive: curiosity, rotation, request, or any word."),
    inferredTrigger: label.describe("A motive that an importer read from a log. `trigger` overrides it."),
    wake: label.describe("The mechanism: cron, heartbeat, user…"),
    project: label,
    summary: note,
    outcome: z.enum(SESSION_OUTCOMES).nullish().describe("Without one, it follows from the tasks."),
    inferredOutcome: z
      .enum(SESSION_OUTCOMES)
      .nullish()
      .describe("What a log suggests. `outcome` and tasks override it."),
    outcomeReason: label.describe("Why that was inferred."),
    result: text(LIMITS.textLength).nullish().describe("Its last words. Only their opening is kept, without secrets."),
    model: label.describe("The language model that it ran on."),
    tasksAttempted: tasks,
    tasksSucceeded: tasks,
    measures: Measures.nullish().describe("Any numbers of your own, by name. Sending them again replaces them all."),
    job: label.describe("The scheduled job that it is a run of."),
    schedule: label.describe("That job's schedule: a cron expression, or an ISO 8601 duration such as PT30M."),
    delivered: z.boolean().nullish().describe("Whether its output reached whom it was meant for."),
    signature: signature.describe("The masked line of the error that ended it, or that its delivery met."),
    corrections: z
      .array(Correction)
      .max(LIMITS.correctionsPerSession)
      .nullish()
      .describe("Turns that a person typed to correct or interrupt it."),
    repeatedReplies: tasks.describe("The longest row of like replies with no call between them."),
    cost: amount.min(0).nullish().describe("In US dollars, as its harness reports it. Its tokens are then not priced."),
    selfTest,
  })
  .describe("One wake.");

export const AttemptInput = z
  .object({
    id,
    at: Time.optional().describe(FIRST_TIME),
    skill: Name.optional().describe(FIRST_TIME),
    outcome: z.enum(ATTEMPT_OUTCOMES).optional().describe(FIRST_TIME),
    topic: label.describe("A finer label within the skill."),
    sessionId: RecordId.nullish(),
    note,
    durationMs: amount.min(0).nullish(),
    ability: label.describe("What it was for. Without one, the ability rules decide."),
    program: label.describe("The program that it ran, with its subcommand or task, or the skill that it loaded."),
    hiddenOutcome: z.enum(HIDDEN_OUTCOMES).nullish().describe("What the output shows, if a pipe hid the exit code."),
    cause: z.enum(CAUSES).nullish().describe("Why it failed."),
    missing: Missing.nullish(),
    error: text(LIMITS.errorLength).nullish().describe("One line of its error. A share never serves it."),
    signature: signature.describe("The telling line of its error, with paths, numbers and values masked."),
    fingerprint: note.describe("Any text that is the same for the same call and result. Only a keyed hash is kept."),
    errorFingerprint: note.describe("Likewise, for the same error from any call."),
    selfTest,
  })
  .describe("One use of a skill.");

export const SelfRating = z.object({ skill: Name, strength: z.number().min(0).max(1) });

export const ReflectionInput = z
  .object({
    id,
    at: Time.optional().describe(FIRST_TIME),
    text: filledText(LIMITS.textLength).optional().describe(FIRST_TIME),
    wishes: z.array(Name).max(LIMITS.namesPerReflection).nullish().describe("Names of skills that it lacks."),
    skills: z.array(SelfRating).max(LIMITS.namesPerReflection).nullish().describe("Its own ratings."),
    sessionId: RecordId.nullish(),
    selfTest,
  })
  .describe("A thought.");

export const UsageInput = z
  .object({
    id,
    at: Time.optional().describe(FIRST_TIME),
    model: Name.optional().describe(FIRST_TIME),
    sessionId: RecordId.nullish(),
    input: tokens.describe("Without the cached tokens."),
    output: tokens,
    cacheRead: tokens,
    cacheWrite: tokens,
    cacheWriteHour: tokens.describe("Those of `cacheWrite` that are kept for an hour."),
    tier: label.describe("The service tier, such as fast, priority, flex or batch, if it was not the standard one."),
    cost: amount.min(0).nullish().describe("In US dollars."),
  })
  .describe("The tokens of one model response.");

export const IngestResult = z.object({
  created: Count,
  updated: Count,
  unchanged: Count,
  rejected: z.array(z.object({ index: Count, message: z.string() })),
});

export const ReflectionIngestResult = IngestResult.extend({
  repeats: z.array(z.object({ index: Count, of: z.string().describe("The original's id.") })),
});

export type SessionInput = z.input<typeof SessionInput>;
export type AttemptInput = z.input<typeof AttemptInput>;
export type ReflectionInput = z.input<typeof ReflectionInput>;
export type UsageInput = z.input<typeof UsageInput>;
export type Correction = z.output<typeof Correction>;
export type Measures = z.output<typeof Measures>;
export type SelfRating = z.output<typeof SelfRating>;
export type IngestResult = z.output<typeof IngestResult>;
export type ReflectionIngestResult = z.output<typeof ReflectionIngestResult>;
