import type { OutcomeSource, SessionOutcome } from "../../schema/records/outcomes";

export type SessionResults = {
  outcome: SessionOutcome | null;
  manualOutcome?: SessionOutcome | null;
  inferredOutcome?: SessionOutcome | null;
  markedOutcome?: SessionOutcome | null;
  tasksAttempted?: number | null;
  tasksSucceeded?: number | null;
};

export type SourcedOutcome = { outcome: SessionOutcome | null; outcomeSource: OutcomeSource | null };

const NONE = { outcome: null, outcomeSource: null };

function outcomeOfTasks(attempted: number, succeeded: number): SessionOutcome {
  if (succeeded >= attempted) return "completed";
  return succeeded > 0 ? "partial" : "failed";
}

/** Manual beats declared beats the tasks beats inferred. `SESSION_OUTCOME` says the same in SQL. */
export function sessionOutcome(session: SessionResults): SourcedOutcome {
  const { manualOutcome, outcome, tasksAttempted, tasksSucceeded } = session;
  const inferredOutcome = session.inferredOutcome ?? session.markedOutcome;
  if (manualOutcome) return { outcome: manualOutcome, outcomeSource: "manual" };
  if (outcome) return { outcome, outcomeSource: "declared" };
  if (tasksAttempted === 0) return NONE;
  if (tasksAttempted && typeof tasksSucceeded === "number")
    return { outcome: outcomeOfTasks(tasksAttempted, tasksSucceeded), outcomeSource: "tasks" };
  return inferredOutcome ? { outcome: inferredOutcome, outcomeSource: "inferred" } : NONE;
}
