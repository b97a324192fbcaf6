import { groups, sort, sum } from "d3-array";
import { chatFormat, chatIdOf } from "../chat/format";
import { digestOf } from "../edits";
import type { EarlierRows, Format, ReadOptions, Store } from "../format";
import { FORMATS } from "../formats";
import { isWitness } from "../history/format";
import type { Joined } from "../history/join";
import { ledgerIn } from "../history/ledger";
import { type Coverage, History, namesById } from "../history/reading";
import type { Wake } from "../journal/context";
import { type Log, UnreadableLog } from "../log";
import type { ImportPlan } from "../plan";
import { MARKDOWN, RUNS_DATABASE } from "../plan/conventions";
import { pathOf } from "../plan/describe";
import type { FoundFile } from "../plan/folder";
import type { Taken } from "../plan/verdict";
import { isTable } from "../table/format";
import { FirstCopies } from "../transcript/first-copies";
import { Parents } from "../transcript/parents";
import { blankEntry, type CacheEntry, type ImportCache } from "./cache";
import { Delivery, type Totals } from "./delivery";
import type { Destination } from "./destination";
import { RememberedFiles } from "./earlier-rows";
import { addNotice, addRejection, emptyReport, type FileReport, recordsIn } from "./file-report";
import { readFile } from "./read-file";
import { resumable } from "./resume";

/** What only the command can do, and how to hear of progress. */
export type Platform = {
  withStore?(path: string, work: (store: Store) => Promise<void>): Promise<void>;
  onFile?(file: FoundFile): Promise<void> | void;
  onBytes?(file: FoundFile, offset: number): void;
};

export type PassResult = Totals & {
  importId?: string;
  reports: Map<string, FileReport>;
  hasNews: boolean;
  coverage?: Coverage;
};

const DELETED = "deleted";

/** Two tables that give one activity the same start, to a fraction of a second, tell of one session. */
function momentOf({ startedAt, type }: Wake): string {
  return `${startedAt} ${type}`;
}

function isExact({ startedAt }: Wake): boolean {
  return /\.(?!000)\d+/.test(startedAt);
}

/** One pass over a plan, which sends whatever the destination does not have yet. */
export class ImportPass {
  private readonly delivery: Delivery;
  private readonly forks = new FirstCopies();
  private readonly parents = new Parents();
  private readonly entries = new Map<string, CacheEntry>();
  /** The sessions that logs gave, each with the stamp of its log. */
  private readonly wakes = new Map<string, Wake & { stamp: string }>();
  /** The id of each session that a table gave, by its moment. */
  private readonly rows = new Map<string, string>();
  private readonly reports = new Map<string, FileReport>();
  private readonly delivered = new Map<string, string>();
  private readonly remembered: RememberedFiles;
  private readonly mayBeStored: boolean;
  private hasNews = false;

  constructor(
    private readonly plan: ImportPlan,
    private readonly destination: Destination,
    private readonly cache: ImportCache,
    private readonly platform: Platform = {},
  ) {
    this.delivery = new Delivery(destination.send);
    this.mayBeStored = destination.memory.instance !== "";
    this.remembered = new RememberedFiles(
      destination,
      plan.taken.map(({ file }) => file.path),
    );
  }

  async run(): Promise<PassResult> {
    const { roots, refused, choices } = this.plan;
    this.destination.announce({ sources: roots.slice(0, 1000).map(({ source }) => source), choices });
    for (const { file, refusal } of refused) this.refuse(file, refusal);

    const taken = await this.withLedgers();
    await this.dropLeavesOfDeleted();
    const earlierRows = (file: FoundFile): Promise<EarlierRows | undefined> => this.remembered.rowsOf(file.path);
    const history = new History(taken, this.destination, this.cache, earlierRows, this.platform.onFile);
    await history.tellSchedulers();
    const jobNames = namesById(history.jobs);

    // A harness may keep one chat in its database, a message to a line, and as a document. The first is the fullest.
    const order = ({ file, format }: Taken): number =>
      format === chatFormat ? 1 + Number(/\.json$/i.test(file.name)) : 0;
    const fullestTableFirst = ({ file, rows, options }: Taken): number =>
      rows === "sessions" && !options.session ? -file.size : 0;
    for (const { file, format, rows, options } of sort(
      taken.filter(({ needsHistory }) => !needsHistory),
      order,
      fullestTableFirst,
    )) {
      if (!format) await this.readStore(file, options);
      else if (isWitness(format) || (format === chatFormat && this.wakes.has(chatIdOf(file.path) ?? ""))) continue;
      else await this.read(file, format, rows === "sessions" ? { ...options, jobNames } : options);
    }
    const coverage = await this.readHistory(history);
    const importId = await this.destination.finish(Array.from(this.delivered, ([name, format]) => ({ name, format })));
    return { ...this.delivery.totals, importId, reports: this.reports, hasNews: this.hasNews, coverage };
  }

  /** Joins the signs to the sessions that logs gave, and sends them. Where nothing has changed, that is all known. */
  private async readHistory(history: History): Promise<Coverage | undefined> {
    const logged = sum(this.reports.values(), ({ read }) => read.sessions);
    const [wakes, dayNumbers] = [
      [...this.wakes.values()],
      [...this.entries.values()].flatMap((entry) => entry.dayNumbers),
    ];
    const [path, stamp] = [`${this.plan.roots[0]?.path}/joined`, history.stampOf(wakes, dayNumbers)];
    const cached = this.cache.entries.get(path);
    const known = cached?.stamp === stamp && cached.settings ? cached.joined : undefined;
    for (const sent of known?.paths ?? []) {
      const { report = emptyReport() } = this.cache.entries.get(sent) ?? {};
      this.countAsUnchanged(report);
      this.reports.set(sent, report);
    }
    const joined = known ? undefined : await history.join(wakes, dayNumbers);
    const hasHistory =
      joined?.placed.some((placed) => Object.keys(placed).length > 0) || [...this.reports.values()].some(recordsIn);
    for (const { file, format, options, needsHistory } of hasHistory ? this.plan.taken : [])
      if (needsHistory && format) await this.read(file, format, options);
    const paths: string[] = [];
    for (const { file, format, options } of joined ? history.sendings(joined, this.mayBeStored) : []) {
      await this.read(file, format, options);
      paths.push(file.path);
    }
    await this.delivery.flush({ last: !joined });
    if (!joined) return known?.coverage;
    await this.add(joined);
    const coverage = history.coverageOf(joined, logged);
    this.cache.entries.set(path, { ...blankEntry(stamp, "joined"), joined: { coverage, paths } });
    return coverage;
  }

  /** A skill or a memory whose file was deleted loses its leaves. One that is only passed over keeps them. */
  private async dropLeavesOfDeleted(): Promise<void> {
    const { roots, passedOver, refused } = this.plan;
    const folders = roots.flatMap(({ kind, path }) => (kind === "folder" ? `${path}/` : []));
    const unread = new Set([
      ...passedOver.filter(({ isUnwanted }) => !isUnwanted).map(pathOf),
      ...refused.map(({ file }) => file.path),
    ]);
    const isUnread = (path: string): boolean =>
      unread.has(path) || (path.includes("/") && isUnread(path.replace(/\/[^/]*$/, "")));
    for (const file of this.remembered.gone) {
      if (!MARKDOWN.test(file) || !folders.some((folder) => file.startsWith(folder)) || isUnread(file)) continue;
      if (this.cache.entries.get(file)?.stamp === DELETED) continue;
      const leaves = (await this.destination.rowsOf(file)).filter(({ kind }) => kind === "leaves");
      for (const { id } of leaves) await this.delivery.add({ kind: "obsolete", row: { of: "leaves", id } });
      if (leaves.length > 0) await this.delivery.add({ kind: "files", row: { file, rows: [] } });
      const entry = blankEntry(DELETED, "");
      await this.delivery.endLog(() => this.cache.entries.set(file, entry));
      this.hasNews = true;
    }
  }

  /** Sends what other sources add to the sessions of logs, a month at a time, and counts those that were there before. */
  private async add({ additions }: Joined): Promise<void> {
    const delivery = new Delivery(this.destination.send);
    for (const [month, rows] of groups(additions, ({ startedAt }) => String(startedAt).slice(0, 7))) {
      const path = `${this.plan.roots[0]?.path}/joined in ${month}`;
      const stamp = digestOf(JSON.stringify(rows.map((row) => [row, this.wakes.get(String(row.id))?.stamp])), 24);
      const cached = this.cache.entries.get(path);
      if (cached?.stamp === stamp && cached.settings) continue;
      for (const row of rows) {
        const identity = this.wakes.get(String(row.id))?.isIdWeak ? { isWeak: true } : undefined;
        await delivery.add({ kind: "sessions", row: { ...row, identity } });
      }
      const entry = blankEntry(stamp, "joined");
      await delivery.endLog(() => this.cache.entries.set(path, entry));
      this.hasNews = true;
    }
    await delivery.flush();
    const { totals } = this.delivery;
    const older = Math.max(0, Math.min(totals.unchanged, delivery.totals.updated - totals.created - totals.updated));
    [totals.updated, totals.unchanged] = [totals.updated + older, totals.unchanged - older];
  }

  private refuse({ path }: FoundFile, reason: string): void {
    const report = emptyReport();
    addRejection(report, {}, reason);
    this.reports.set(path, report);
  }

  private async inStore(file: FoundFile, work: (store: Store) => Promise<void>): Promise<void> {
    if (!this.platform.withStore) return this.refuse(file, "A database needs the command: mindpage import.");
    try {
      await this.platform.withStore(file.path, work);
    } catch (error) {
      if (!(error instanceof UnreadableLog)) throw error;
      this.refuse(file, error.message);
    }
  }

  /** What the plan takes, with each scheduler's database as the table that it holds. */
  private async withLedgers(): Promise<Taken[]> {
    const all: Taken[] = [];
    for (const taken of this.plan.taken) {
      if (taken.format || !RUNS_DATABASE.test(taken.file.name)) all.push(taken);
      else await this.inStore(taken.file, async (store) => void all.push(ledgerIn(store, taken)));
    }
    return all;
  }

  private readStore(file: FoundFile, { keepErrors }: ReadOptions): Promise<void> {
    return this.inStore(file, async (store) => {
      const format = FORMATS.find((known) => known.store?.recognises(store));
      if (!format?.store) throw new UnreadableLog("The database is not that of any harness that we know.");
      for (const log of format.store.logsIn(store)) {
        await this.read({ ...file, ...log, path: `${file.path}/${log.path}`, size: 0 }, format, { keepErrors });
      }
      const report = emptyReport();
      for (const notice of format.store.unreadIn?.(store) ?? []) addNotice(report, notice);
      if (report.unread) this.reports.set(file.path, report);
    });
  }

  private countAsUnchanged({ read }: Pick<FileReport, "read">): void {
    const { leaves = 0, ...records } = read;
    this.delivery.totals.unchanged += recordsIn({ read: records });
    this.delivery.totals.leaves.unchanged += leaves;
  }

  private async read(file: FoundFile, format: Format, options: ReadOptions): Promise<void> {
    const { timeZone } = this.destination.memory;
    if (!isWitness(format)) await this.platform.onFile?.(file);
    const settings = isWitness(format)
      ? timeZone
      : digestOf(JSON.stringify([format.name, format.revision, timeZone, options]), 24);
    const cached = this.cache.entries.get(file.path);
    const earlier = cached?.settings === settings ? cached : undefined;
    let entry = earlier?.stamp === file.stamp ? earlier : undefined;
    if (entry) this.countAsUnchanged(entry.report);
    else {
      const grown = await resumable(file, earlier).catch(() => undefined);
      if (grown?.resume) this.countAsUnchanged(grown.resume);
      const { delivery, forks, parents } = this;
      const reading = {
        format,
        settings,
        delivery,
        forks,
        parents,
        toldAlready: (wake: Wake) => (isTable(format.name) ? this.rows.get(momentOf(wake)) : undefined),
        options: {
          ...options,
          timeZone,
          earlier: isWitness(format) || options.session ? undefined : await this.remembered.rowsOf(file.path),
        },
      };
      const fresh = await readFile(this.tracked(file), reading, grown);
      if (isWitness(format)) fresh.wakes = [];
      const isSide = fresh.report.read.leaves || (isWitness(format) && format.rank !== "entry");
      if (recordsIn(fresh.report) > 0 && !(isSide && this.delivered.has(file.root.source))) {
        this.delivered.set(file.root.source, format.name);
      }
      await delivery.endLog(() => this.cache.entries.set(file.path, fresh));
      [entry, this.hasNews] = [fresh, true];
    }
    if (format.isTranscript) this.parents.learn(entry.wakes);
    const { isTranscript } = format;
    for (const wake of entry.wakes)
      this.wakes.set(wake.id, { ...wake, isTranscript, hasRules: format.preset !== undefined, stamp: entry.stamp });
    for (const wake of isTable(format.name) ? entry.wakes : [])
      if (isExact(wake)) this.rows.set(momentOf(wake), wake.id);
    this.entries.set(file.path, entry);
    this.reports.set(file.path, entry.report);
  }

  private tracked(file: FoundFile): FoundFile {
    const { onBytes } = this.platform;
    if (!onBytes || file.size === 0) return file;
    async function* open(start = 0): ReturnType<Log["open"]> {
      let offset = start;
      for await (const chunk of file.open(start)) {
        offset += chunk.length;
        onBytes?.(file, offset);
        yield chunk;
      }
    }
    return { ...file, open };
  }
}
