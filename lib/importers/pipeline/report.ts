import { group, rollup, sum } from "d3-array";
import { counted, listed, whole } from "../../common/words";
import type { Coverage } from "../history/reading";
import type { ImportPlan } from "../plan";
import { pathOf, takenAs } from "../plan/describe";
import type { Totals } from "./delivery";
import { type FileReport, READ_KINDS, type ReadCounts, type Rejection } from "./file-report";
import type { PassResult } from "./pass";

/** What `--json` prints and the page shows. `rejected` lists a file's first thousand, and `rejectedCount` counts all. */
export type ImportReport = Totals & {
  agent: string;
  dryRun: boolean;
  importId: string | null;
  files: Record<string, number>;
  read: Required<ReadCounts>;
  /** Attempts whose result is not known. */
  unknown: number;
  rejectedCount: number;
  rejected: (Rejection & { file: string })[];
  notices: { file: string; message: string }[];
  /** For a home, how many of its sessions were read. */
  coverage?: Coverage;
  passedOver: string[];
  plan: { taken: { file: string; as: string }[]; passedOver: { file: string; reason: string }[] };
};

/** One notice for all the files of a format, since a harness's upgrade shows in each of them. */
function driftNotices(logs: (FileReport & { file: string })[]): ImportReport["notices"] {
  const drifted = logs.filter(({ unread }) => unread);
  return Array.from(group(drifted, ({ format, file }) => format ?? file).values(), (same) => {
    const counts = same.flatMap(({ unread = {} }) => Object.entries(unread));
    const totals = rollup(
      counts,
      (ofOne) => sum(ofOne, ([, count]) => count),
      ([what]) => what,
    );
    const things = listed(Array.from(totals, ([what, count]) => `${what} (${counted(count, "time")})`));
    const where = same.length > 1 ? `This and ${counted(same.length - 1, "other file")} hold` : "It holds";
    const message = `${where} what this release does not read: ${things}. Work or tokens may be missing.`;
    return { file: same[0]?.file ?? "", message };
  });
}

export function buildReport(agent: string, dryRun: boolean, plan: ImportPlan, result: PassResult): ImportReport {
  const { reports, importId = null, hasNews: _hasNews, ...totals } = result;
  const logs = [...reports].map(([file, report]) => ({ file, ...report }));
  const formats = logs.flatMap(({ format }) => format ?? []);
  const read = READ_KINDS.map((kind) => [kind, sum(logs, (log) => log.read[kind])]);
  return {
    agent,
    dryRun,
    importId,
    files: Object.fromEntries(rollup(formats, (same) => same.length, String)),
    read: Object.fromEntries(read),
    ...totals,
    unknown: sum(logs, ({ unknown }) => unknown),
    rejectedCount: sum(logs, ({ rejected }) => rejected),
    rejected: logs.flatMap(({ file, rejections }) => rejections.map((rejection) => ({ file, ...rejection }))),
    notices: [
      ...driftNotices(logs),
      ...logs.flatMap(({ file, notices }) => notices.map((message) => ({ file, message }))),
    ],
    passedOver: plan.passedOver.map(pathOf),
    plan: {
      taken: plan.taken.map((taken) => ({ file: taken.file.path, as: takenAs(taken) })),
      passedOver: plan.passedOver.map((passed) => ({ file: pathOf(passed), reason: passed.reason })),
    },
  };
}

/** A change to leaves, or a removal, is a change too. */
export function changesIn({ created, updated, removed, leaves }: Totals): number {
  return created + updated + removed + leaves.created + leaves.updated;
}

/** Fewer are missing than an estimate can tell. */
const NEARLY_ALL = 0.98;

/** How much of a home's history was read, if not all of it, and the step that takes the rest. */
export function coverageLines({ coverage, read }: ImportReport): string[] {
  if (read.sessions + read.attempts + read.reflections + read.traces === 0)
    return ["Found no history: no transcripts, logs, dated notes or commits of an agent."];
  if (!coverage || coverage.sessions >= coverage.about * NEARLY_ALL) return [];
  const { sessions, about, take } = coverage;
  const rest = take
    ? `${take} tells of sessions that the logs lack. Add those with --take '${take}=sessions'.`
    : "The agent's own count is higher, and the rest left nothing here.";
  return [`That is ${whole(sessions)} of about ${counted(about, "session")}. ${rest}`];
}
