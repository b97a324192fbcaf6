// Kept apart from the schemas, so that a page can use these without loading zod.

/** What the operator can say that a file is. `auto` takes it as whatever it seems, and `skip` leaves it out. */
export const FILE_ROLES = [
  "sessions",
  "attempts",
  "reflections",
  "journal",
  "skill",
  "memory",
  "auto",
  "skip",
] as const;
export type FileRole = (typeof FILE_ROLES)[number];

/** What an import sends, in the order of storing. `responses` are packs of a transcript's usage. */
export const DELIVERY_KINDS = [
  "obsolete",
  "sessions",
  "usage",
  "responses",
  "attempts",
  "reflections",
  "traces",
  "leaves",
  "files",
  "marks",
  "lessons",
] as const;
export type DeliveryKind = (typeof DELIVERY_KINDS)[number];

/** What an import can make or change. */
export const IMPORTED_KINDS = ["attempts", "reflections", "usage", "sessions", "leaves"] as const;
export type ImportedKind = (typeof IMPORTED_KINDS)[number];

/** A file's rows are remembered in parts of this many. */
export const REMEMBERED_ROWS = 20_000;

export const JOURNAL_ID_PREFIX = "journal-";

/** An import that was cut short is finished by any that reads all of its sources, or folders that hold them. */
export function isFinishedBy(sources: string[], read: string[]): boolean {
  return sources.every((source) => read.some((path) => `${source}/`.startsWith(`${path}/`)));
}
