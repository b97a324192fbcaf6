import type { NamedLeafInput } from "../schema/forest/leaves";
import type { Identity, RememberedRow } from "../schema/imports/deliveries";
import type { AttemptInput, ReflectionInput, SessionInput, UsageInput } from "../schema/records/inputs";
import type { RecordKind, StoredKind } from "../schema/records/outcomes";
import type { TraceInput } from "../schema/records/trace";

export type Bytes = AsyncIterable<Uint8Array>;

export type Commit = { id: string; at: string };

/** Anything that can be read more than once: a file on disk, a dropped file, one session in a database. */
export type Log = {
  path: string;
  /** The bytes from `start` on. */
  open(start?: number): Bytes;
  /** What woke the agent, where the log's store knows and its lines may not. */
  wake?: string;
  /** The session that a subagent's log belongs to, where its store knows. */
  parentId?: string;
  /** Whether it is being followed as it is written, so that a last line with no line end may be cut short. */
  isGrowing?: boolean;
  /** The commit that brought each line, by the line's text, where the file has a history in git. */
  history?(): Promise<Map<string, Commit>>;
  /** Its earlier texts in git, the newest first. */
  versions?(): AsyncIterable<string>;
  /** Those of them that a commit took much out of. */
  overwritten?(): AsyncIterable<string>;
};

/** `item` tells apart the rows of a JSON array, which may share a line. */
export type Place = { line?: number; item?: number };

export type LoggedRecord = Place & { identity?: Identity } & (
    | { kind: "sessions"; record: SessionInput }
    // `delegatedAt` is when the subagent that made the call began. `errorLine` is sent only on request.
    | { kind: "attempts"; record: AttemptInput; delegatedAt?: string; errorLine?: string }
    | { kind: "reflections"; record: ReflectionInput }
    | { kind: "usage"; record: UsageInput; delegatedAt?: string }
    | { kind: "traces"; record: TraceInput }
    | { kind: "leaves"; record: NamedLeafInput }
  );

/** A line or row that was skipped. */
export type Damage = Place & { kind: "damage"; reason: string };

/** Something the operator should know. `unread` counts lines, rows or fields of a kind that the reader does not know. */
export type Notice = { kind: "notice"; message: string; unread?: { what: string; count: number } };

/** A record that an earlier reader made of this log, and that is none. It is removed if it is stored. */
export type Obsolete = { kind: "obsolete"; of: StoredKind | "leaves"; id: string; identity?: Identity };

/** What to keep of a file's rows, to know them again once the file has been edited. */
export type RowsToRemember = { kind: "rows"; rows: RememberedRow[] };

/** A record says which date the agent's day number `day` was. */
export type DayNumber = { kind: "day"; day: number; date: string };

/** What a reader yields. */
export type Entry = LoggedRecord | Obsolete | RowsToRemember | DayNumber | Damage | Notice;

export type DateOrder = "day-first" | "month-first";

/** The operator's corrections to how a table is read. */
export type TableOptions = {
  as?: RecordKind;
  /** A column for each field. An empty name leaves the field out. */
  map?: Record<string, string>;
  dateOrder?: DateOrder;
  decimal?: "point" | "comma";
};

/** The rest of a log cannot be read. The message names the cause and the mend. */
export class UnreadableLog extends Error {
  override readonly name: string = "UnreadableLog";
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** A path without what rotating and packing a log add to it, as in runs.jsonl.2.gz or journal.md-20260301. */
export function plainName(path: string): string {
  return path.replace(/\.(?:gz|zst)$/i, "").replace(/(?<=\.[a-z]{2,8})[._-](?:\d[\d_T-]*|old)$/i, "");
}

export function undefinedIfUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableLog)) throw error;
}
