import type { Coverage } from "../history/reading";
import type { Told } from "../history/signs";
import type { JournalContext, Wake } from "../journal/context";
import type { Inspections } from "../plan";
import type { Checkpoint } from "../transcript/read";
import { emptyReport, type FileReport } from "./file-report";

/** What the server has acknowledged of one file, and what the file told that a journal may need. */
export type CacheEntry = Pick<JournalContext, "dayNumbers"> & {
  wakes: Wake[];
  stamp: string;
  /** Whatever else decides what the file gives: the reader's revision, the choices and the agent's time zone. */
  settings: string;
  report: FileReport;
  /** On the entry of a whole history: what its last join found, and the entries that it was sent as. */
  joined?: { coverage: Coverage; paths: string[] };
  resume?: Pick<FileReport, "read" | "unknown"> & { checkpoint: Checkpoint; digest: string };
};

/** The signs that a file gave, without their texts. */
export type Telling = Pick<Told, "signs" | "jobs"> & { stamp: string };

/** It only saves work. Without it everything is read again, and nothing doubles. */
export type ImportCache = {
  inspections: Inspections;
  entries: Map<string, CacheEntry>;
  tellings: Map<string, Telling>;
};

/** For what is sent and is no file. */
export function blankEntry(stamp: string, settings: string): CacheEntry {
  return { stamp, settings, report: emptyReport(), wakes: [], dayNumbers: [] };
}

export function emptyCache(): ImportCache {
  return { inspections: new Map(), entries: new Map(), tellings: new Map() };
}
