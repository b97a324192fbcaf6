import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { groups } from "d3-array";
import { agentFlags } from "../../common/shell";
import { recordsIn } from "../../importers/pipeline/file-report";
import { changesIn, coverageLines } from "../../importers/pipeline/report";
import { pathOf } from "../../importers/plan/describe";
import { agentNamed } from "../../importers/transcript/format";
import { describeIssues } from "../../schema/errors";
import { Slug } from "../../schema/fields";
import { exportIn, restore } from "../backups/restore-job";
import { findServer, hasStandIn } from "../connect";
import { reachServer } from "../reach-server";
import { commandAsTyped, print, printJson, serveAsTyped, warn } from "../terminal";
import { Importer, type Outcome } from "./importer";
import type { ImportOptions, Job } from "./options";
import { detailLines, readLine, takenLines, totalsLine } from "./report";
import { offerUsualPlaces } from "./usual-places";

function namedJob(paths: string[], agent: string | undefined): Job {
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`There is no file or folder at ${resolve(path)}.`);
    if (!stats.isFile() && !stats.isDirectory())
      throw new Error(`${path} can be read only once. Save it to a file first.`);
  }
  if (!agent) throw new Error("Say whose logs these are, as in --agent my-agent.");
  return { agent, paths: paths.map((path) => resolve(path)) };
}

/** The other agents that a pass found in its folders, each named after the first. */
function othersIn({ agent }: Job, { plan }: Outcome): Job[] {
  const folders = plan.passedOver.filter((passed) => passed.agent);
  return groups(folders, (passed) => agentNamed(agent, String(passed.agent))).map(([name, own]) => ({
    agent: name,
    paths: own.map(pathOf),
  }));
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
  // On a large machine, V8 would let spent batches pile up to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const { error } = Slug.optional().safeParse(options.agent);
  if (error) throw new Error(`--agent ${describeIssues(error)}.`);
  const jobs = paths.length > 0 ? [namedJob(paths, options.agent)] : await offerUsualPlaces(options);
  if (!jobs[0]) return false;
  if (!options.dryRun && !options.watch) await reachServer(options, { mayCreate: true });

  const exported = await exportIn(jobs[0]);
  if (exported) {
    await restore(exported, jobs[0].agent, options);
    return true;
  }

  const importers = new Map(jobs.map((job) => [job.agent, { job, importer: new Importer(job, options) }]));
  /** One pass for each agent. A pass may find more agents, whose turn then comes too. */
  async function* passes(): AsyncGenerator<[Job, Outcome]> {
    for (const { job, importer } of importers.values()) {
      const outcome = await importer.pass();
      for (const other of othersIn(job, outcome).filter(({ agent }) => !importers.has(agent)))
        importers.set(other.agent, { job: other, importer: new Importer(other, { ...options, take: [] }) });
      yield [job, outcome];
    }
  }

  if (options.watch) {
    const { follow } = await import("./watch");
    const pass = async (): Promise<Outcome[]> => {
      const outcomes: Outcome[] = [];
      for await (const [, outcome] of passes()) outcomes.push(outcome);
      return outcomes;
    };
    return follow(
      jobs.flatMap((job) => job.paths),
      pass,
      options.json ?? false,
    );
  }

  let succeeded = true;
  for await (const [job, outcome] of passes()) {
    const isOnlyAPlace = recordsIn(outcome.report) === 0 && othersIn(job, outcome).length > 0;
    if (!isOnlyAPlace) succeeded = conclude(job, outcome, options) && succeeded;
  }
  return succeeded;
}
