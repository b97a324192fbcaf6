import { pathToFileURL } from "node:url";
import type Database from "libsql";
import { decompress } from "../../importers/bytes/decompress";
import { type Bytes, UnreadableLog } from "../../importers/log";
import { wakeOfSessionKey } from "../../importers/openclaw/prompts";
import { messageOf } from "../../schema/errors";
import type { FoundLog } from "./find-logs";

// From 2026.8.1 OpenClaw keeps each line of a transcript in a row. This presents each session as the file it once was.

type Store = Database.Database;
type EventRow = { seq: number; event_json: string | null; event_zstd?: ArrayBuffer | null };
type ArchiveRow = { encoding: string; archive_blob: ArrayBuffer };
type SessionRow = { id: string; key: string | null; stamp: string };

const NEWLINE = Buffer.from("\n");
/** Short reads hold no lock for long, and little in memory. */
const PAGE_ROWS = 200;

export function isStore(log: FoundLog): boolean {
  return /\.(?:sqlite3?|db)$/i.test(log.path);
}

function orUnreadable<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new UnreadableLog(`The database cannot be read: ${messageOf(error)}.`);
  }
}

function select<Row>(store: Store, sql: string, ...values: (string | number)[]): Row[] {
  return orUnreadable(() => store.prepare(sql).all(...values) as Row[]);
}

async function* bytesOf(blob: ArrayBuffer): Bytes {
  yield new Uint8Array(blob);
}

/** A row may hold neither form of its line. It is read as a blank one. */
async function* readEvents(store: Store, id: string): Bytes {
  const sql = `SELECT * FROM transcript_events WHERE session_id = ? AND seq > ? ORDER BY seq LIMIT ${PAGE_ROWS}`;
  let after = -1;
  for (let page = select<EventRow>(store, sql, id, after); page.length > 0; page = select(store, sql, id, after)) {
    for (const { seq, event_json: json, event_zstd: packed } of page) {
      if (json) yield Buffer.from(json.replaceAll("\n", " "));
      else if (packed) yield* decompress(bytesOf(packed), "zstd");
      yield NEWLINE;
      after = seq;
    }
  }
}

async function* readArchive(store: Store, name: string): Bytes {
  const sql = "SELECT encoding, archive_blob FROM session_transcript_archives WHERE archive_name = ?";
  for (const { encoding, archive_blob: blob } of select<ArchiveRow>(store, sql, name)) {
    yield* encoding === "zstd" ? decompress(bytesOf(blob), "zstd") : bytesOf(blob);
  }
}

function listSessions(store: Store, file: FoundLog): FoundLog[] {
  const tables = new Set(select<{ name: string }>(store, "SELECT name FROM sqlite_master").map(({ name }) => name));
  if (!tables.has("transcript_events"))
    throw new UnreadableLog("The database has no table transcript_events, so it is not OpenClaw's.");

  const key = tables.has("session_windows")
    ? "(SELECT session_key FROM session_windows WHERE session_id = events.session_id)"
    : "NULL";
  const live = `SELECT session_id AS id, ${key} AS key, count(*) || ':' || max(seq) || ':' || max(created_at) AS stamp
    FROM transcript_events AS events GROUP BY session_id ORDER BY min(created_at)`;
  const archived = `SELECT archive_name AS id, session_key AS key, created_at || '' AS stamp
    FROM session_transcript_archives ORDER BY created_at`;

  const logsOf = (sql: string, read: (store: Store, id: string) => Bytes): FoundLog[] =>
    select<SessionRow>(store, sql).map(({ id, key, stamp }) => ({
      path: `${file.path}/${id.replace(/\.zst$/, "")}`,
      root: file.root,
      size: 0,
      stamp,
      wake: wakeOfSessionKey(key ?? ""),
      open: () => read(store, id),
    }));
  return [
    ...(tables.has("session_transcript_archives") ? logsOf(archived, readArchive) : []),
    ...logsOf(live, readEvents),
  ];
}

/** The sessions in a store, which stays open, read-only, while they are iterated. */
export async function* sessionsInStore(file: FoundLog): AsyncGenerator<FoundLog> {
  const { default: Sqlite } = await import("libsql");
  const store = orUnreadable(() => new Sqlite(`${pathToFileURL(file.path).href}?mode=ro`, { timeout: 5000 }));
  try {
    yield* listSessions(store, file);
  } finally {
    store.close();
  }
}
