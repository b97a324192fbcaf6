import { counted, listed } from "../../common/words";
import type { Import, Undone } from "../../schema/imports/imports";

const NOUNS = { sessions: "session", attempts: "call", reflections: "reflection", traces: "trace", leaves: "leaf" };

/** "3 sessions and 40 calls". Tokens count as part of their sessions. */
export function describeCounts(counts: Partial<Record<string, number>>): string {
  const parts = Object.entries(NOUNS).flatMap(([plural, noun]) =>
    counts[plural] ? counted(counts[plural], noun, noun === "leaf" ? plural : undefined) : [],
  );
  return listed(parts, parts.length);
}

function sentences(parts: [verb: string, counts: Partial<Record<string, number>>, rest?: string][]): string {
  return parts
    .flatMap(([verb, counts, rest = ""]) => (describeCounts(counts) ? `${verb} ${describeCounts(counts)}${rest}.` : []))
    .join(" ");
}

export function describeImport({ created, updated, removed, isBeingUndone, finished }: Import): string {
  if (isBeingUndone) return "It is being taken back.";
  const done =
    sentences([
      ["Created", created],
      ["Changed", updated],
      ["Removed", removed],
    ]) || "Changed no record.";
  return finished ? done : `Unfinished: if it has stopped, run it again. ${done}`;
}

export function describeUndone({ removed, restored, kept }: Undone): string {
  const why =
    " that another import or your own hand also supplied: take back that import, or delete them, to be rid of them";
  return `The import is taken back. ${sentences([
    ["Removed", removed],
    ["Restored", restored],
    ["Kept", kept, why],
  ])}`.trim();
}
