// Reads the files that give signs of sessions. They are first all told and joined, since each bears on the others.
import { group, groups, sum } from "d3-array";
import { merged } from "../../common/merged";
import { slugOf } from "../../forest/slugs";
import { readable } from "../bytes/decode";
import { digestOf } from "../edits";
import type { EarlierRows, Format, ReadOptions } from "../format";
import type { JournalContext, Wake } from "../journal/context";
import { stampOfName } from "../journal/stamps";
import { type Entry, fileName, plainName, UnreadableLog } from "../log";
import type { ImportCache, Telling } from "../pipeline/cache";
import type { Destination } from "../pipeline/destination";
import { DREAMS, isInJournal, isNamedAsJournal } from "../plan/conventions";
import type { FoundFile } from "../plan/folder";
import type { Taken } from "../plan/verdict";
import { entriesOf, isWitness, type Witness } from "./format";
import { type Joined, joinSigns, type Source } from "./join";
import { jobsOfAll } from "./scheduler";
import type { Job, Placement, Sign, Told } from "./signs";

/** A file to send. It is sent again when `stamp` changes. */
export type Sending = { file: FoundFile; format: Format; options: ReadOptions };

/** `about` is how many sessions there seem to have been, and `take` a pattern for the files that tell of the rest. */
export type Coverage = { sessions: number; about: number; take?: string };

type Teller = Sending & { format: Witness; isAsked: boolean; isLoose?: boolean; telling?: Telling; told?: Told };

/** Raise it when the same signs would be joined or named in another way. */
const JOIN_REVISION = 6;

/** So much text is kept from the telling to the sending. Files beyond it are parsed twice. */
const HELD_CHARACTERS = 6_000_000;
/** What is held of a file beside its text weighs about so many. */
const FILE_CHARACTERS = 2000;

function patternOf({ name }: FoundFile): string {
  const inFolder = name.replace(/(?:\/[\d_-]+)*\/[^/]*$/, "/");
  return name.includes("/") && /\d{3}/.test(name) ? inFolder : name.replace(/\d[\d_-]{5,}/, "*");
}

/** The files of a folder of notes are one series, and so are the copies of a journal that is archived and begun anew. */
function seriesOf({ file, format }: Teller): string {
  const name = plainName(file.name);
  const isOneOfMany = format.name !== "journal" || /\d{3}/.test(fileName(name)) || isInJournal(`/${name}`);
  const series = isOneOfMany && !/\.(?:jsonl?|[ct]sv)$/i.test(name) ? name.replace(/[^/]*$/, "") : fileName(name);
  return format.name === "output" ? "" : `${format.name} ${series.replace(/\d+\/?|archived?\//gi, "")}`;
}

/** A copy, since a part of a string keeps the whole text alive. Parsed JSON also shares its short strings, and has no slack. */
function withoutTexts(signs: Sign[]): Sign[] {
  return JSON.parse(JSON.stringify(signs.map(({ text, usage, ...sign }) => sign)));
}

/** A session's commits are kept as one text, and so are a day's that belong to none. */
function subjectsOf(signs: Sign[], placed: Record<string, Placement>): Map<Sign | undefined, string> {
  const together = group(signs, ({ id, day }) => placed[id]?.sessionId ?? day);
  return new Map(Array.from(together.values(), (same) => [same[0], same.map(({ facts }) => facts.summary).join("\n")]));
}

// These stand alone, since a generator function that is made for each file costs a kilobyte each time.
async function* noBytes(): ReturnType<FoundFile["open"]> {}

async function* entriesWhenTold(
  tell: () => Promise<Told>,
  placed: Record<string, Placement>,
  mayBeStored: boolean,
): AsyncGenerator<Entry> {
  yield* entriesOf(await tell(), placed, mayBeStored);
}

export class History {
  readonly jobs: Job[] = [];
  private readonly tellers: Teller[];
  private held = 0;

  constructor(
    taken: Taken[],
    private readonly destination: Destination,
    private readonly cache: ImportCache,
    private readonly earlierRows: (file: FoundFile) => Promise<EarlierRows | undefined>,
    private readonly onFile?: (file: FoundFile) => Promise<void> | void,
  ) {
    this.tellers = taken.flatMap(({ file, format, alsoAs, options, isSessions = false, isLoose }): Teller[] => {
      if (isWitness(format)) return [{ file, format, options, isAsked: isSessions, isLoose }];
      return alsoAs ? [{ file, format: alsoAs, options, isAsked: false }] : [];
    });
    this.beside = new Set(taken.flatMap(({ file, alsoAs }) => (alsoAs ? file.path : [])));
  }

  /** Files that are also read in another way, and whose signs go by a path of their own. */
  private readonly beside: Set<string>;

  /** A scheduler comes first of all, since it names the jobs that logs know only by id. */
  async tellSchedulers(): Promise<void> {
    const schedulers = this.tellers.filter(({ format }) => format.name === "scheduler");
    for (const teller of schedulers) await this.survey(teller);
    this.jobs.push(...jobsOfAll(schedulers.flatMap(({ telling }) => telling ?? [])));
  }

  /** Changes with anything that bears on the join. */
  stampOf(wakes: Wake[], dayNumbers: JournalContext["dayNumbers"]): string {
    if (this.tellers.length === 0) return "";
    const { timeZone, sessionDays } = this.destination.memory;
    const files = this.tellers.map(({ file, format, options, isAsked }) => [
      file.name,
      file.stamp,
      format.name,
      format.revision,
      options,
      isAsked,
    ]);
    const all = JSON.stringify([JOIN_REVISION, files, wakes, dayNumbers, timeZone, wakes.length === 0 && sessionDays]);
    return digestOf(all, 24);
  }

  async join(wakes: Wake[], dayNumbers: JournalContext["dayNumbers"]): Promise<Joined | undefined> {
    if (this.tellers.length === 0) return undefined;
    const named = [...wakes.flatMap(({ type, job }) => [type, job]), ...this.jobs.map(({ name }) => name)];
    const jobs = [...new Set(named)].flatMap((name) => slugOf(name ?? "") || []).sort();
    const jobNames = namesById(this.jobs);
    for (const teller of this.tellers.filter(({ telling }) => !telling)) {
      const { file, format, options } = teller;
      const home = { jobs, dayNumbers: stampOfName(file.name) && options.datedBy !== "headings" ? [] : dayNumbers };
      teller.options = merged(
        options,
        format.name === "journal" ? { home } : format.rank === "run" ? { jobNames } : {},
      );
      await this.survey(teller);
    }
    const hasWakingJournal = this.tellers.some(
      ({ file, format }) => format.rank === "entry" && !DREAMS.test(file.name),
    );
    const sources = this.tellers.map((teller): Source => {
      const { signs = [] } = teller.telling ?? {};
      // Dreams are written up in several files a night, and beside a day's journal they neither make a session nor name one.
      const use = teller.isAsked ? "always" : hasWakingJournal && DREAMS.test(teller.file.name) ? "never" : undefined;
      return {
        rank: teller.format.rank,
        series: seriesOf(teller),
        signs: use === "never" ? signs.map(({ about, ...sign }) => sign) : signs,
        use,
        isLoose: teller.isLoose,
        isByTopic: teller.format.rank === "entry" && !teller.isAsked && !isNamedAsJournal(teller.file.name),
      };
    });
    const { timeZone, sessionDays } = this.destination.memory;
    return joinSigns(sources, { timeZone, sessionDays, wakes, jobs: this.jobs, home: this.tellers[0]?.file.root.name });
  }

  coverageOf(joined: Joined, logged: number): Coverage {
    const made = sum(joined.placed, (placed) => sum(Object.values(placed), ({ session }) => Number(!!session)));
    const { count = 0, source = -1 } = joined.untold ?? {};
    const [sessions, file] = [logged + made, this.tellers[source]?.file];
    const about = Math.max(sessions + count, joined.counted);
    return { sessions, about, take: file && count * 2 >= about - sessions ? patternOf(file) : undefined };
  }

  /** Each file with what became of its signs. A repository is sent by the month, so that a new commit costs little. */
  *sendings(joined: Joined, mayBeStored: boolean): Generator<Sending> {
    for (const [index, teller] of this.tellers.entries()) {
      const { file, format, options, telling } = teller;
      const placed = joined.placed[index] ?? {};
      const sending = (path: string, stamp: string, tell: () => Promise<Told>): Sending => {
        const read = (): AsyncGenerator<Entry> => entriesWhenTold(tell, placed, mayBeStored);
        return {
          file: merged(file, { path, stamp: digestOf(stamp, 24), size: 0, open: noBytes }),
          format: merged(format, { read }),
          options,
        };
      };
      if (format.rank === "commit") {
        const signs = telling?.signs.toReversed() ?? [];
        const subjects = subjectsOf(signs, placed);
        for (const [month, bare] of groups(signs, ({ at }) => at.slice(0, 7))) {
          const own = bare.map((sign) => merged(sign, { text: subjects.get(sign) ?? "" }));
          const stamp = JSON.stringify(own.map(({ id, text }) => [placed[id], text]));
          yield sending(`${file.path}/${month}`, stamp, async () => ({ signs: own }));
        }
      } else {
        const path = this.beside.has(file.path) ? `${file.path}/dates` : file.path;
        yield sending(path, `${telling?.stamp}${JSON.stringify(placed)}`, async () => teller.told ?? this.tell(teller));
      }
      teller.told = undefined;
    }
  }

  private async tell({ file, format, options }: Teller): Promise<Told> {
    try {
      const earlier = format.rank === "entry" ? await this.earlierRows(file) : undefined;
      const log = format.rank === "commit" ? file : await readable(file, options.encoding);
      return await format.tell(log, { ...options, earlier });
    } catch (error) {
      if (!(error instanceof UnreadableLog)) throw error;
      return { signs: [], remarks: [{ kind: "damage", reason: error.message }] };
    }
  }

  private async survey(teller: Teller): Promise<void> {
    const { file, format, options } = teller;
    await this.onFile?.(file);
    const stamp = `${file.stamp} ${digestOf(JSON.stringify([format.name, format.rank, format.revision, options]), 12)}`;
    const cached = this.cache.tellings.get(file.path);
    teller.telling = cached?.stamp === stamp ? cached : undefined;
    if (teller.telling) return;
    const told = await this.tell(teller);
    teller.telling = { stamp, signs: withoutTexts(told.signs), jobs: told.jobs };
    if (format.rank === "commit") return;
    this.cache.tellings.set(file.path, teller.telling);
    this.held += FILE_CHARACTERS + sum(told.signs, ({ text }) => text?.length);
    if (this.held < HELD_CHARACTERS) teller.told = told;
  }
}

export function namesById(jobs: Job[]): Record<string, string> | undefined {
  const pairs = jobs.flatMap(({ id, name }) => (id && id !== name ? [[id, name]] : []));
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
