import { agentFlags } from "../../common/shell";
import { recordsIn } from "../../importers/pipeline/file-report";
import { changesIn, coverageLines } from "../../importers/pipeline/report";
import { exportIn, restore } from "../backups/restore-job";
import { findServer, hasStandIn } from "../connect";
import { reachServer } from "../reach-server";
import { commandAsTyped, print, printJson, serveAsTyped, warn } from "../terminal";
import { Importer, keepHeapSmall, type Outcome, othersIn } from "./importer";
import type { ImportOptions, Job } from "./options";
import { checkAgentFlag, readablePath } from "./paths";
import { detailLines, readLine, takenLines, totalsLine } from "./report";
import { offerUsualPlaces } from "./usual-places";

function namedJob(given: string[], agent: string | undefined): Job {
  const paths = given.map(readablePath);
  if (!agent) throw new Error("Say whose logs these are, as in --agent my-agent.");
  return { agent, paths };
}

function whereToSee(agent: string, options: ImportOptions): string {
  const page = new URL(`/agents/${agent}`, findServer(options).url);
  return hasStandIn() ? `See it with: ${serveAsTyped(options.dataDir)}` : `See it at ${page}`;
}

function conclude({ paths }: Job, outcome: Outcome, options: ImportOptions): boolean {
  const { plan, report } = outcome;
  const { json, strict, dryRun } = options;
  const hasRecords = recordsIn(report) > 0;
  if (json) printJson(report);
  else if (hasRecords) {
    const link = dryRun ? [] : [whereToSee(report.agent, options)];
    const undo =
      changesIn(report) > 0
        ? [
            `Take it back with: ${commandAsTyped()} imports undo ${report.importId} ${agentFlags(report.agent, options.dataDir)}`,
          ]
        : [];
    print(
      ...takenLines(plan),
      readLine(report),
      ...coverageLines(report),
      totalsLine(report),
      ...detailLines(outcome),
      ...link,
      ...undo,
    );
  }
  if (!hasRecords) {
    const sought = "It reads transcripts, traces, tables, commits, dated notes, schedulers' files, skills and memory.";
    const details = detailLines(outcome);
    warn(...details, `Found no records in ${paths.join(", ")}.`, ...(details.length > 0 ? [] : [sought]));
  }
  return hasRecords && !(strict && report.rejectedCount > 0);
}

/** Runs `mindpage import`, and tells whether it succeeded. */
export async function runImport(paths: string[], options: ImportOptions): Promise<boolean> {
  keepHeapSmall();
  checkAgentFlag(options.agent);
  const jobs = paths.length > 0 ? [namedJob(paths, options.agent)] : await offerUsualPlaces(options);
  if (!jobs[0]) return false;
  if (!options.dryRun && !options.watch) await reachServer(options, { mayCreate: true });

  const exported = await exportIn(jobs[0]);
  if (exported) {
    await restore(exported, jobs[0].agent, options);
    return true;
  }

  if (options.watch) {
    await (await import("./watch")).watch(jobs, options);
    return true;
  }

  let succeeded = true;
  const queue = jobs.map((job) => ({ job, take: options.take }));
  for (const { job, take } of queue) {
    const outcome = await new Importer(job, { ...options, take }).pass();
    const others = othersIn(job, outcome);
    for (const other of others)
      if (!queue.some(({ job }) => job.agent === other.agent)) queue.push({ job: other, take: [] });
    const isOnlyAPlace = recordsIn(outcome.report) === 0 && others.length > 0;
    if (!isOnlyAPlace) succeeded = conclude(job, outcome, options) && succeeded;
  }
  return succeeded;
}
