// Without zod, so that a page can use them.

/** The programs that the server may run. Any other command can be named only on the command line or in the environment. */
export const HARNESSES = ["claude", "codex"] as const;
export const REVIEWERS = ["endpoint", ...HARNESSES] as const;
export type Harness = (typeof HARNESSES)[number];
export type Reviewer = (typeof REVIEWERS)[number];

export const REVIEW_KINDS = ["job", "recurring", "waiting", "rut", "correction"] as const;

/** The best first. An idle session would be set aside, which is more than a phrase may do. */
export const MARKED_OUTCOMES = ["completed", "partial", "failed"] as const;

/** With less, the instructions and the answer leave no room for an excerpt. */
export const LEAST_CONTEXT = 4096;
/** A model on a small machine takes this long over a whole excerpt. */
export const REVIEW_PATIENCE_MS = 15 * 60_000;

export const SAMPLE_LIMITS = {
  commits: 600,
  subjectLength: 200,
  changed: 40,
  pathLength: 300,
  identityFiles: 6,
  changingFiles: 14,
  textLength: 6000,
  planLines: 60,
};
