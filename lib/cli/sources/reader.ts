// The process that does one task of reading for a follower. The server's pages never wait for it, all its memory goes
// back when it is done, and it ends with its parent.

import { recallImports } from "../../client/import-run";
import { ApiError } from "../../client/request";
import { recordsIn } from "../../importers/pipeline/file-report";
import { changesIn, coverageLines } from "../../importers/pipeline/report";
import { pathOf } from "../../importers/plan/describe";
import { messageOf } from "../../schema/errors";
import { connect, UnreachableError } from "../connect";
import { SETTLING_MS } from "../import/disk";
import { Importer, keepHeapSmall, type Outcome, othersIn } from "../import/importer";
import type { ImportOptions, Job } from "../import/options";
import { detailLines, readLine, takenLines, totalsLine } from "../import/report";
import { type FoundPlace, foundPlaces } from "../import/usual-places";
import { rotatedSince } from "./rotated";

export type Reading = {
  readAt: number;
  instance?: string;
  importId?: string;
  records: number;
  changes: number;
  rejected: number;
  others: Job[];
  unreadable: [path: string, reason: string][];
  /** When a table that is being written will count as whole, though its last row has no line end. */
  settlesAt?: number;
  words: { summary: string[]; totals: string; details: string[]; json?: string };
};

/** An outage of the server passes. An import that was taken back, or an agent that was deleted, does not. */
export type Failure = { failure: "outage" | "undone" | "deleted" | "fault"; message: string };

/** `readAt` is when the reading before this one began. */
export type Again = Job & { readAt?: number };

export type Task = { read: Again; options: ImportOptions } | { find: true };

const CANNOT_BE_READ = /cannot be read(?::| \()\s*(.*?)[.)]*$/;

/** A file that went while it was read was only rotated or cleaned up. */
function unreadableIn({ plan, report }: Outcome): Reading["unreadable"] {
  const wholeFiles = report.rejected.filter(({ line, item }) => line === undefined && item === undefined);
  const left = [...wholeFiles, ...plan.passedOver.map((passed) => ({ file: pathOf(passed), reason: passed.reason }))];
  return left.flatMap(({ file, reason }): Reading["unreadable"] => {
    const isNamed = plan.roots.some(({ path }) => path === file) && !/\bempty\b/.test(reason);
    const cause = CANNOT_BE_READ.exec(reason)?.[1] ?? (isNamed ? reason.replace(/\.$/, "") : undefined);
    return cause && !cause.startsWith("ENOENT") ? [[file, cause]] : [];
  });
}

async function read({ readAt, ...named }: Again, options: ImportOptions): Promise<Reading> {
  const began = Date.now();
  const job = { ...named, paths: named.paths.flatMap((path) => [...(readAt ? rotatedSince(path, readAt) : []), path]) };
  const outcome = await new Importer(job, { ...options, watch: true }).pass();
  const { plan, report, instance } = outcome;
  return {
    readAt: began,
    instance,
    importId: report.importId ?? undefined,
    records: recordsIn(report),
    changes: changesIn(report),
    rejected: report.rejectedCount,
    others: othersIn(job, outcome),
    unreadable: unreadableIn(outcome),
    settlesAt: plan.taken.some(({ file }) => file.stamp.endsWith("growing")) ? Date.now() + SETTLING_MS : undefined,
    words: {
      summary: [readLine(report), ...coverageLines(report), ...(report.rejectedCount > 0 ? [totalsLine(report)] : [])],
      totals: totalsLine(report),
      details: [...takenLines(plan), ...detailLines(outcome)],
      json: options.json ? JSON.stringify(report) : undefined,
    },
  };
}

async function kindOf(error: unknown, { agent }: Job): Promise<Failure["failure"]> {
  if (error instanceof UnreachableError || (error instanceof TypeError && error.message === "terminated"))
    return "outage";
  if (!(error instanceof ApiError)) return "fault";
  if (error.status >= 500 || error.status === 429) return "outage";
  if (error.status === 409 && error.message.includes("taken back")) return "undone";
  return error.status === 404 && !(await recallImports(connect(), agent).catch(() => true)) ? "deleted" : "fault";
}

async function perform(task: Task): Promise<Reading | FoundPlace[] | Failure> {
  try {
    return await ("find" in task ? foundPlaces() : read(task.read, task.options));
  } catch (error) {
    return { failure: "find" in task ? "fault" : await kindOf(error, task.read), message: messageOf(error) };
  }
}

keepHeapSmall();
// Ctrl-C reaches the whole process group, and the parent must not take it for a fault of the files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
process.once("disconnect", () => process.exit());
process.once("message", async (task: Task) => process.send?.(await perform(task), () => process.exit()));
