import { setFlagsFromString } from "node:v8";
import { ImportRun, recallImports } from "../../client/import-run";
import { emptyCache, type ImportCache } from "../../importers/pipeline/cache";
import { NO_MEMORY } from "../../importers/pipeline/destination";
import { ImportPass } from "../../importers/pipeline/pass";
import { buildReport, type ImportReport } from "../../importers/pipeline/report";
import { type ImportPlan, planImport } from "../../importers/plan";
import { pathOf } from "../../importers/plan/describe";
import { otherAgentsIn } from "../../importers/plan/other-agents";
import { messageOf } from "../../schema/errors";
import { connect } from "../connect";
import { sendSamples } from "../review/samples";
import { warn } from "../terminal";
import { rootAt } from "./disk";
import { dryRunFor } from "./dry-run";
import { loadCache, saveCache } from "./import-cache";
import { sendLessons } from "./lessons";
import { sendMarks } from "./marks";
import { choicesIn, type ImportOptions, type Job } from "./options";
import { type Progress, startProgress, withPlanningBar } from "./progress";
import { withStore } from "./sqlite";

export type Outcome = { plan: ImportPlan; report: ImportReport; instance?: string };

const SAVE_EVERY_MS = 15_000;

/** On a large machine, V8 would let spent batches pile up to four times what is in use, and double its nursery. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=15");
  setFlagsFromString("--semi-space-growth-factor=1");
}

export function othersIn({ agent }: Job, { plan }: Outcome): Job[] {
  return otherAgentsIn(plan, agent).map(([name, folders]) => ({ agent: name, paths: folders.map(pathOf) }));
}

/** Imports one job from this machine. */
export class Importer {
  private run?: ImportRun;
  private savedAt = Date.now();

  constructor(
    private readonly job: Job,
    private readonly options: ImportOptions,
  ) {}

  async pass(): Promise<Outcome> {
    const { job, options } = this;
    const { dryRun = false, watch = false, format } = options;
    const destination = dryRun ? await dryRunFor(job.agent, options) : await this.connectRun();
    const { memory } = destination;
    const cache = dryRun || !memory.instance ? emptyCache() : await loadCache(memory, options.dataDir);
    const roots = job.paths.map((path) => rootAt(path, watch));
    const isAfresh = options.reread;
    const inspections = isAfresh ? new Map() : cache.inspections;
    const planning = { remembered: memory, given: choicesIn(roots, options), format, inspections };
    const plan = await (job.importId
      ? planImport(roots, planning)
      : withPlanningBar((onLook) => planImport(roots, { ...planning, onLook })));
    for (const [path, entry] of isAfresh ? cache.entries : []) {
      if (roots.some((root) => path.startsWith(root.path))) entry.settings = "";
    }
    if (isAfresh) cache.tellings.clear();

    const progress: Progress = job.importId ? {} : startProgress(plan);
    const onFile: typeof progress.onFile = async (file) => {
      await progress.onFile?.(file);
      if (Date.now() - this.savedAt > SAVE_EVERY_MS) await this.save(cache);
    };
    const pass = new ImportPass(plan, destination, cache, { withStore, onFile, onBytes: progress.onBytes });
    const result = await pass.run().finally(progress.stop);
    if (this.run) await sendMarks(this.run, roots, result.hasNews);
    if (this.run && (result.hasNews || !job.importId)) {
      await sendLessons(this.run, plan);
      await sendSamples(connect(options), job.agent, plan, this.run.memory);
    }
    if (result.hasNews) await this.save(cache);
    const instance = this.run?.memory.instance || undefined;
    return { plan, report: buildReport(job.agent, dryRun, plan, result), instance };
  }

  private async connectRun(): Promise<ImportRun> {
    const request = connect(this.options);
    const memory = (await recallImports(request, this.job.agent)) ?? NO_MEMORY;
    this.run = new ImportRun(request, this.job.agent, memory, memory.instance ? this.job.importId : undefined);
    return this.run;
  }

  private async save(cache: ImportCache): Promise<void> {
    this.savedAt = Date.now();
    const before = this.run?.memory;
    if (!before?.instance) return;
    const now = await connect(this.options)("GET /api/v1/agents/{agent}/pulse", { agent: this.job.agent });
    if (now.instance !== before.instance) return;
    await saveCache(cache, { ...now, undone: before.undone }, this.options.dataDir).catch((error: unknown) => {
      warn(`The next import will read everything again, since its notes cannot be saved: ${messageOf(error)}`);
    });
  }
}
