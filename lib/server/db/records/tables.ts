import type { PackedResponse } from "../../../schema/imports/deliveries";
import type { Correction, Measures, SelfRating } from "../../../schema/records/inputs";
import type { StoredKind } from "../../../schema/records/outcomes";
import { type Sql, sql } from "../client";
import type { Attempt, Reflection, Session, Usage } from "../generated/client";

/** The database numbers a row, and `services/derived` works out the rest of these. */
type NotWritten =
  "agentId" | "seq" | "excludedBy" | "inferredType" | "inferredReason" | "isGuess" | "repeatOf" | `marked${string}`;

/** A model's columns, with exact types for those that hold JSON or may be null in spite of Prisma. */
type Written<Model, Exact = unknown> = Omit<Model, NotWritten | keyof Exact> & Exact;

/** Whole rows, as they are read and written: what a sender may set, and what the operator has set by hand. */
export type StoredRecords = {
  sessions: Written<Session, { measures: Measures | null; corrections: Correction[] | null }>;
  attempts: Written<Attempt>;
  reflections: Written<Reflection, { wishes: string[] | null; skills: SelfRating[] | null }>;
  usage: Written<Usage, { responses: PackedResponse[] | null }>;
};

type RecordTable<Row> = { name: Sql; time: Sql; session: Sql; columns: (keyof Row & string)[] };

/** Takes an object rather than a list, so that a column that is added to the schema and left out here won't compile. */
function columnsOf<Kind extends StoredKind>(
  columns: Record<keyof StoredRecords[Kind], true>,
): (keyof StoredRecords[Kind] & string)[] {
  return Object.keys(columns) as (keyof StoredRecords[Kind] & string)[];
}

const IDENTITY = { id: true, source: true, importId: true } as const;
const EXCLUDABLE = { ...IDENTITY, selfTest: true, manualExcluded: true } as const;
const IN_A_SESSION = { time: sql`r.at`, session: sql`r."sessionId"` };

/** Queries on these tables call the row `r`. */
export const RECORD_TABLES: { [Kind in StoredKind]: RecordTable<StoredRecords[Kind]> } = {
  sessions: {
    name: sql`"Session"`,
    time: sql`r."startedAt"`,
    session: sql`r.id`,
    columns: columnsOf<"sessions">({
      ...EXCLUDABLE,
      startedAt: true,
      endedAt: true,
      declaredType: true,
      guessedType: true,
      guessReason: true,
      manualType: true,
      declaredTrigger: true,
      inferredTrigger: true,
      manualTrigger: true,
      declaredProject: true,
      manualProject: true,
      wake: true,
      summary: true,
      outcome: true,
      model: true,
      inferredOutcome: true,
      outcomeReason: true,
      manualOutcome: true,
      result: true,
      tasksAttempted: true,
      tasksSucceeded: true,
      measures: true,
      job: true,
      schedule: true,
      delivered: true,
      signature: true,
      corrections: true,
      repeatedReplies: true,
      cost: true,
    }),
  },
  attempts: {
    name: sql`"Attempt"`,
    ...IN_A_SESSION,
    columns: columnsOf<"attempts">({
      ...EXCLUDABLE,
      at: true,
      skill: true,
      outcome: true,
      topic: true,
      sessionId: true,
      note: true,
      durationMs: true,
      declaredAbility: true,
      inferredAbility: true,
      program: true,
      hiddenOutcome: true,
      cause: true,
      missingKind: true,
      missingName: true,
      error: true,
      signature: true,
      fingerprint: true,
      errorFingerprint: true,
    }),
  },
  reflections: {
    name: sql`"Reflection"`,
    ...IN_A_SESSION,
    columns: columnsOf<"reflections">({
      ...EXCLUDABLE,
      at: true,
      text: true,
      wishes: true,
      manualWishes: true,
      skills: true,
      sessionId: true,
      manualRepeat: true,
    }),
  },
  usage: {
    name: sql`"Usage"`,
    ...IN_A_SESSION,
    columns: columnsOf<"usage">({
      ...IDENTITY,
      at: true,
      model: true,
      sessionId: true,
      input: true,
      output: true,
      cacheRead: true,
      cacheWrite: true,
      cacheWriteHour: true,
      tier: true,
      responses: true,
      cost: true,
    }),
  },
};

// Manual beats declared beats inferred.
export const SESSION_TYPE = sql`COALESCE(r."manualType", r."declaredType", r."inferredType")`;
export const IS_TYPE_GUESSED = sql`(r."isGuess" AND COALESCE(r."manualType", r."declaredType") IS NULL)`;
export const SESSION_TRIGGER = sql`COALESCE(r."manualTrigger", r."declaredTrigger", r."inferredTrigger", r."markedTrigger")`;
export const SESSION_PROJECT = sql`COALESCE(r."manualProject", r."declaredProject")`;
export const IS_STEERED = sql`EXISTS (SELECT FROM "Decision" d WHERE d."agentId" = r."agentId" AND d.steered AND d."sessionId" = r.id)`;

/** `sessionOutcome` in SQL, for filtering and counting. */
export const SESSION_OUTCOME = sql`COALESCE(r."manualOutcome"::text, r.outcome::text,
  CASE WHEN r."tasksAttempted" = 0 THEN NULL
       WHEN r."tasksAttempted" IS NULL OR r."tasksSucceeded" IS NULL THEN COALESCE(r."inferredOutcome", r."markedOutcome")::text
       WHEN r."tasksSucceeded" >= r."tasksAttempted" THEN 'completed'
       WHEN r."tasksSucceeded" > 0 THEN 'partial' ELSE 'failed' END)`;

export function isWithin(kind: StoredKind, { from, to }: { from: number; to: number }): Sql {
  const { time } = RECORD_TABLES[kind];
  return sql`${time} >= ${new Date(from)} AND ${time} < ${new Date(to)}`;
}
