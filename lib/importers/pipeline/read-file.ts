import { merged } from "../../common/merged";
import type { RememberedRow } from "../../schema/imports/deliveries";
import { REMEMBERED_ROWS } from "../../schema/imports/terms";
import { readable } from "../bytes/decode";
import { errorToSend } from "../calls";
import type { Format, ReadOptions } from "../format";
import type { Wake } from "../journal/context";
import { type LoggedRecord, UnreadableLog } from "../log";
import type { LogFile } from "../plan/folder";
import { birthOrder, type FirstCopies } from "../transcript/first-copies";
import type { Parents } from "../transcript/parents";
import type { CacheEntry } from "./cache";
import type { Delivery } from "./delivery";
import { addNotice, addRejection, countRecord, emptyReport, type FileReport } from "./file-report";
import { Packs } from "./packs";
import { digestBefore, reportUpToCheckpoint } from "./resume";

export type Reading = {
  format: Format;
  options: ReadOptions;
  settings: string;
  delivery: Delivery;
  forks: FirstCopies;
  parents: Parents;
  /** The id under which another file has given this session, if one has. */
  toldAlready(wake: Wake): string | undefined;
};

/** The server keeps the end of a long path, which is the part that tells files apart. */
export function keyOf(path: string): string {
  return path.slice(-600).toWellFormed().trim();
}

/** Of two transcripts that hold one call, the older keeps it. */
function sourceOf({ path, writtenAt }: LogFile): string {
  return `transcript:${birthOrder(path, writtenAt).slice(0, -path.length).slice(0, 40)}`;
}

function send(entry: LoggedRecord, delivery: Delivery, report: FileReport, source?: string): Promise<void> {
  const { kind, record, identity } = entry;
  countRecord(report, entry, 1);
  return delivery.add({
    kind,
    row: merged(record, { identity, source }),
    reject(reason) {
      countRecord(report, entry, -1);
      addRejection(report, entry, reason);
    },
    notice: (message) => void report.notices.push(message),
  });
}

async function sendRows(file: string, all: RememberedRow[], delivery: Delivery): Promise<void> {
  for (let part = 0; part === 0 || part * REMEMBERED_ROWS < all.length; part++) {
    const rows = all.slice(part * REMEMBERED_ROWS, (part + 1) * REMEMBERED_ROWS);
    await delivery.add({ kind: "files", row: { file, part, rows } });
  }
}

/** Sends one file's records, from its start or from where `grown` stopped. */
export async function readFile(file: LogFile, reading: Reading, grown?: CacheEntry): Promise<CacheEntry> {
  const { format, options, settings, delivery, forks, parents } = reading;
  const report = grown ? reportUpToCheckpoint(grown) : emptyReport(format.name);
  const result: CacheEntry = {
    stamp: file.stamp,
    settings,
    report,
    wakes: [],
    dayNumbers: [],
  };
  const wakes = new Map(grown?.wakes.map((wake) => [wake.id, wake]));
  const days = new Map<number, string>();

  const source = format.isTranscript ? sourceOf(file) : undefined;
  const packs = new Packs();
  const sendPacks = async (): Promise<void> => {
    for (const pack of packs.take()) {
      const reject = (reason: string): void => addRejection(report, {}, reason);
      await delivery.add({ kind: "responses", row: merged(pack, { source }), reject });
    }
  };
  const copies = new Set<unknown>();
  const deliver = async (entry: LoggedRecord): Promise<void> => {
    const first = entry.kind === "sessions" && reading.toldAlready(entry.record as Wake);
    // Under the same id, it adds to that session and is not counted again.
    if (first && first === entry.record.id) return send(entry, delivery, emptyReport());
    if (first) copies.add(entry.record.id);
    if ((entry.kind === "sessions" || entry.kind === "usage") && copies.has(entry.record.id))
      return delivery.add({ kind: "obsolete", row: { of: entry.kind, id: entry.record.id, identity: entry.identity } });
    if (entry.kind === "sessions" || entry.kind === "attempts") delivery.offer(format.preset);
    if (entry.kind === "sessions" && wakes.size < REMEMBERED_ROWS) {
      const { id, startedAt, endedAt, type, job } = entry.record;
      wakes.set(String(id), {
        id: String(id),
        startedAt,
        endedAt: endedAt ?? undefined,
        type: type ?? undefined,
        job: job ?? undefined,
        isIdWeak: entry.identity?.isWeak,
      } as Wake);
    }
    if (entry.kind === "attempts") Object.assign(entry.record, errorToSend(entry.errorLine, options.keepErrors));
    if (entry.kind === "usage") entry.record = parents.place(entry.record, entry.delegatedAt);
    if (entry.kind === "usage" && source && !format.restampsCopies && packs.add(entry.record))
      return packs.isFull ? sendPacks() : undefined;
    if (entry.kind !== "attempts" || !format.isTranscript) return send(entry, delivery, report, source);
    const record = forks.admit(parents.place(entry.record, entry.delegatedAt));
    if (record) await send({ ...entry, record }, delivery, report, source);
  };

  try {
    const log = await readable(file, options.encoding);
    for await (const entry of format.read(log, { ...options, from: grown?.resume?.checkpoint })) {
      if (entry.kind === "notice") addNotice(report, entry);
      else if (entry.kind === "damage") addRejection(report, entry, entry.reason);
      else if (entry.kind === "day") days.set(entry.day, days.get(entry.day) ?? entry.date);
      else if (entry.kind === "rows") await sendRows(keyOf(file.path), entry.rows, delivery);
      else if (entry.kind === "obsolete")
        await delivery.add({ kind: "obsolete", row: { ...entry, kind: undefined, source } });
      else if (entry.kind !== "checkpoint") await deliver(entry);
      else if (log === file && file.size > 0) {
        const digest = await digestBefore(file, entry.offset);
        result.resume = { checkpoint: entry, digest, read: { ...report.read }, unknown: report.unknown };
      }
    }
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    addRejection(report, {}, error.message);
  }
  await sendPacks();
  return { ...result, wakes: [...wakes.values()], dayNumbers: [...days] };
}
