/** Causes that say nothing of the agent, so that their failures don't shorten an ability. */
export const ENVIRONMENT_CAUSES = ["timeout", "permission", "network", "rate-limit", "provider"] as const;

/** Why a call failed. `too-slow` is a command that ran out its own time limit, and `timeout` a service that did. */
export const CAUSES = [
  "missing",
  "not-found",
  "stale-edit",
  "bad-arguments",
  "check-failed",
  "crashed",
  "conflict",
  "too-slow",
  ...ENVIRONMENT_CAUSES,
  "other",
] as const;

export type Cause = (typeof CAUSES)[number];

export const CAUSE_LABELS: Record<Cause, string> = {
  missing: "Reached for something it lacks",
  "not-found": "Looked in the wrong place",
  "stale-edit": "Edited from a stale copy",
  "bad-arguments": "Called it wrongly",
  "check-failed": "A test, lint or build failed",
  crashed: "Its script crashed",
  conflict: "Ran into a conflict",
  "too-slow": "Ran out of time",
  timeout: "A service timed out",
  permission: "Was not allowed",
  network: "The network failed",
  "rate-limit": "Was rate limited",
  provider: "A service failed",
  other: "Something else",
};

export function isEnvironmental(cause: Cause): boolean {
  return ENVIRONMENT_CAUSES.some((other) => other === cause);
}

/** What a call can reach for and find missing. */
export const MISSING_KINDS = ["tool", "skill", "subagent", "program", "module"] as const;
export type MissingKind = (typeof MISSING_KINDS)[number];

/** What a command's output shows, where a pipe or `|| true` hid its exit code. */
export const HIDDEN_OUTCOMES = ["ok", "failed", "unknown"] as const;
export type HiddenOutcome = (typeof HIDDEN_OUTCOMES)[number];
