import type { z } from "zod";
import { summarise, withoutBriefing } from "../../../../importers/privacy";
import { abilitySpelling } from "../../../../mind/abilities/labels";
import { MindpageError } from "../../../../schema/errors";
import { nameKey } from "../../../../schema/names/keys";
import { AttemptInput, ReflectionInput, SessionInput, UsageInput } from "../../../../schema/records/inputs";
import type { StoredKind } from "../../../../schema/records/outcomes";
import type { Spelling } from "../../../db/names/names";
import type { StoredRecords } from "../../../db/records/tables";
import { readEventTime } from "../../time";

type Inputs = {
  sessions: z.output<typeof SessionInput>;
  attempts: z.output<typeof AttemptInput>;
  reflections: z.output<typeof ReflectionInput>;
  usage: z.output<typeof UsageInput>;
};

/** How a kind of record, as it is sent, becomes columns. */
export type Form<Input, Row> = {
  schema: z.ZodType<Input>;
  /** The columns that the input sets. One that is undefined stays as it is. */
  columns: (input: Input, zone: string) => Partial<Row>;
  names: (input: Input) => Spelling[];
};

type Sent<Value> = Value | null | undefined;

/** Undefined leaves a column alone; null and empty text clear it. */
function optional<Value, Stored>(value: Sent<Value>, convert: (value: Value) => Stored): Sent<Stored> {
  if (value === undefined) return undefined;
  return value === null || value === "" ? null : convert(value);
}

function plain(value: Sent<string>): Sent<string> {
  return optional(value, String);
}

/** An agent that logs its whole prompt sends our briefing back, and that is not what it thought. */
function ownWords(text: string): string {
  return text.includes("[/mindpage briefing]") ? withoutBriefing(text) : text;
}

function thoughtIn(text: string): string {
  const thought = ownWords(text);
  if (thought) return thought;
  throw new MindpageError("invalid", "text: holds only the briefing; send the agent's own words");
}

function timeIfSent(field: string, text: string | undefined, zone: string): Date | undefined {
  return text === undefined ? undefined : readEventTime(field, text, zone);
}

function spellings(kind: Spelling[0], names: Sent<string>[]): Spelling[] {
  return names.flatMap((name): Spelling[] => (name ? [[kind, name]] : []));
}

export const FORMS: { [Kind in StoredKind]: Form<Inputs[Kind], StoredRecords[Kind]> } = {
  sessions: {
    schema: SessionInput,
    columns: (input, zone) => ({
      startedAt: timeIfSent("startedAt", input.startedAt, zone),
      endedAt: optional(input.endedAt, (text) => readEventTime("endedAt", text, zone)),
      declaredType: optional(input.type, nameKey),
      guessedType: optional(input.guessedType, nameKey),
      guessReason: plain(input.guessReason),
      declaredTrigger: optional(input.trigger, nameKey),
      inferredTrigger: optional(input.inferredTrigger, nameKey),
      declaredProject: plain(input.project),
      wake: plain(input.wake),
      summary: plain(input.summary && ownWords(input.summary)),
      outcome: input.outcome,
      inferredOutcome: input.inferredOutcome,
      outcomeReason: plain(input.outcomeReason),
      result: optional(input.result, (words) => summarise(words) ?? null),
      model: plain(input.model),
      tasksAttempted: input.tasksAttempted,
      tasksSucceeded: input.tasksSucceeded,
      measures: input.measures,
      job: plain(input.job),
      schedule: plain(input.schedule),
      delivered: input.delivered,
      signature: plain(input.signature),
      corrections: optional(input.corrections, (turns) =>
        turns.map(({ at, text }) => ({ at: readEventTime("corrections", at, zone).toISOString(), text })),
      ),
      repeatedReplies: input.repeatedReplies,
      cost: input.cost,
      selfTest: input.selfTest,
    }),
    names: (input) => [
      ...spellings("type", [input.type, input.guessedType]),
      ...spellings("trigger", [input.trigger, input.inferredTrigger]),
    ],
  },
  attempts: {
    schema: AttemptInput,
    columns: (input, zone) => ({
      at: timeIfSent("at", input.at, zone),
      skill: input.skill && nameKey(input.skill),
      outcome: input.outcome,
      topic: plain(input.topic),
      sessionId: input.sessionId,
      note: plain(input.note),
      durationMs: input.durationMs,
      declaredAbility: optional(input.ability, (sent) => nameKey(abilitySpelling(sent))),
      program: plain(input.program),
      hiddenOutcome: input.hiddenOutcome,
      cause: input.cause,
      missingKind: optional(input.missing, ({ kind }) => kind),
      missingName: optional(input.missing, ({ name }) => name),
      error: plain(input.error?.replace(/\s+/g, " ") ?? input.error),
      signature: plain(input.signature),
      fingerprint: plain(input.fingerprint),
      errorFingerprint: plain(input.errorFingerprint),
      selfTest: input.selfTest,
    }),
    names: (input) => [
      ...spellings("skill", [input.skill]),
      ...spellings("ability", [optional(input.ability, abilitySpelling)]),
    ],
  },
  reflections: {
    schema: ReflectionInput,
    columns: (input, zone) => ({
      at: timeIfSent("at", input.at, zone),
      text: input.text && thoughtIn(input.text),
      wishes: optional(input.wishes, (wishes) => wishes.map(nameKey)),
      skills: optional(input.skills, (ratings) =>
        ratings.map(({ skill, strength }) => ({ skill: nameKey(skill), strength })),
      ),
      sessionId: input.sessionId,
      selfTest: input.selfTest,
    }),
    names: (input) => [
      ...spellings("wish", input.wishes ?? []),
      ...spellings("skill", input.skills?.map(({ skill }) => skill) ?? []),
    ],
  },
  usage: {
    schema: UsageInput,
    columns: ({ id: _id, at, ...asSent }, zone) => ({ at: timeIfSent("at", at, zone), ...asSent }),
    names: () => [],
  },
};
