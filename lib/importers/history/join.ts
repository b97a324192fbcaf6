// Joins the signs of every source into sessions: by id, else by job and time, else by time, else by day.
import { extent, groups, max, rollup, sort, sum } from "d3-array";
import { iso } from "../../common/calendar";
import type { SessionInput } from "../../schema/records/inputs";
import type { Wake } from "../journal/context";
import { shiftOf } from "./clocks";
import { additionsTo, guessesOf, type Jobs, jobsByName, sessionOf } from "./facts";
import { type Job, type Placement, RANKS, type Rank, type Sign } from "./signs";
import { addSign, type Draft, placeInTime, slugsOf, type Timed, Timeline } from "./timeline";
import { goesOn, serialOf, waysOf } from "./ways";

/**
 * The files of one `series` never tell of the same run twice. `use` overrides whether its signs make sessions. Those of
 * one that `isLoose` may be another agent's, and a shared day does not join them. One that `isByTopic`, such as a list of
 * decisions, has an entry for each matter and not for each session.
 */
export type Source = {
  rank: Rank;
  series: string;
  signs: Sign[];
  use?: "always" | "never";
  isLoose?: boolean;
  isByTopic?: boolean;
};

/** `sessionDays` are the first and last date on which the server has sessions from a log. `home` is the folder's name. */
export type Known = {
  timeZone: string;
  wakes: Wake[];
  jobs: Job[];
  sessionDays: [string, string] | null;
  home?: string;
};

export type Joined = {
  /** For each source, by the id of the sign. */
  placed: Record<string, Placement>[];
  /** What the signs add to the sessions that logs gave. */
  additions: SessionInput[];
  /** The most sessions that one series tells of and that were not made, with a source of that series. */
  untold?: { count: number; source: number };
  /** How many sessions the agent or its scheduler has counted, where they count. */
  counted: number;
};

type Series = Pick<Source, "rank" | "use" | "isLoose" | "isByTopic"> & { key: string; signs: Timed[] };

const ANY_JOB = "";
/** So many works with one date were fetched or generated in a batch. */
const A_FLOOD = 100;

/** Copies are dropped, and of two signs that would have one id, the second is told apart by its content. */
function timedSigns(sources: Source[], zone: string, placed: Joined["placed"]): Timed[] {
  const [ids, digests] = [new Set<string>(), new Map<string, number>()];
  return sources.flatMap(({ rank, signs }, source) =>
    signs.flatMap((sign): Timed[] => {
      const { digest, facts } = sign;
      const isCopy = digest ? (digests.get(digest) ?? source) !== source : ids.has(sign.id);
      const id = ids.has(sign.id) ? `${sign.id}~${digest}` : sign.id;
      (placed[source] ?? {})[sign.id] = isCopy ? { id, isCopy } : { id };
      if (isCopy) return [];
      ids.add(id);
      if (digest) digests.set(digest, source);
      const { day, span } = placeInTime(sign.at, facts.endedAt, zone);
      const names = slugsOf([facts.job, ...(sign.names ?? [])]);
      return [{ sign, source, id, rank, day: sign.day ?? day, span, names, marks: sign.marks ?? [] }];
    }),
  );
}

/** Gives each clock time of a journal its zone, where the other records show it. */
function settleClocks({ rank, signs }: Series, exact: number[], placed: Joined["placed"]): void {
  const bare = rank === "entry" ? signs.filter(({ span, sign }) => span && !sign.at.endsWith("Z")) : [];
  const shift = shiftOf(sort(bare.map(timeOf)), exact);
  for (const timed of shift === 0 ? [] : bare) {
    const from = timeOf(timed) + shift;
    Object.assign(timed, { span: { from, to: from }, sign: { ...timed.sign, at: iso(from) } });
    Object.assign(placed[timed.source]?.[timed.sign.id] ?? {}, { at: iso(from) });
  }
}

function draftOfWake(wake: Wake, zone: string): Draft {
  // A scheduler puts its job's id into the ids of the job's sessions.
  const inId = wake.id.split(/[_:/]/).filter((part) => part.length >= 8 && /\d/.test(part) && /\D/.test(part));
  const names = slugsOf([wake.job, wake.type, ...inId]);
  return {
    ...placeInTime(wake.startedAt, wake.endedAt, zone),
    wake,
    names,
    marks: [wake.id],
    signs: [],
    series: new Set(),
  };
}

function timeOf({ day, span }: Pick<Timed, "day" | "span">): number {
  return span?.from ?? Date.parse(day);
}

/** The sessions that these signs would make. Works of one kind with only a date are one a day. */
function draftsOf(signs: Timed[], { key, isByTopic }: Series): Draft[] {
  const drafts: Draft[] = [];
  const ofDay = new Map<string, Draft>();
  const works = rollup(
    signs,
    (same) => sum(same, ({ rank, span }) => Number(rank === "work" && !span)),
    ({ day }) => day,
  );
  for (const timed of signs) {
    const { day, span, names, rank } = timed;
    const kind = Number(works.get(day)) < A_FLOOD ? names[0] : "";
    const daily = (rank === "work" || (isByTopic && !timed.marks[0])) && !span ? `${day} ${kind}` : undefined;
    const last = drafts.at(-1);
    const open = daily ? ofDay.get(daily) : last && goesOn(last, timed) ? last : undefined;
    const draft = open ?? { day, span, names, marks: [], signs: [], series: new Set<string>() };
    if (!open) drafts.push(draft);
    if (daily) ofDay.set(daily, draft);
    addSign(draft, timed, key);
  }
  return drafts;
}

class Weaver {
  readonly timeline = new Timeline();
  untold: Joined["untold"];
  /** The last day on which the logs show each job. */
  private readonly logged = new Map<string, string>();

  constructor(private readonly known: Known) {
    for (const wake of known.wakes) this.timeline.add(draftOfWake(wake, known.timeZone));
    for (const { names, day } of sort(this.timeline.drafts, timeOf))
      for (const name of [...names, ANY_JOB]) this.logged.set(name, day);
  }

  weave(series: Series): void {
    // A failed run is the likeliest to be missing from another log, and so takes what the others leave.
    let rest = sort(series.signs, ({ sign }) => sign.facts.outcome === "failed", timeOf);
    for (const fits of this.timeline.drafts.length > 0 ? waysOf(series) : []) {
      rest = rest.filter((timed) => {
        const draft = this.timeline.nearest(timed, (near) => fits(near, timed));
        if (draft) addSign(draft, timed, series.key);
        return !draft;
      });
    }
    const left = draftsOf(sort(rest, timeOf), series).filter((draft) => !this.countsAgainstItsDay(draft, series));
    const made = new Set(this.toMake(left, series));
    for (const draft of made) this.timeline.add(draft);
    for (const draft of left) if (!made.has(draft)) this.leave(draft, series);
    const isUntold = (draft: Draft): boolean => series.rank === "run" || this.timeline.on(draft.day).length === 0;
    const untold = left.filter((draft) => !made.has(draft) && isUntold(draft));
    const [{ source } = { source: 0 }] = untold[0]?.signs ?? [];
    const isSure = series.rank !== "work" && series.use !== "never";
    const count = isSure ? untold.filter((draft) => !isDoubted(draft)).length : 0;
    if (count > (this.untold?.count ?? 0)) this.untold = { count, source };
  }

  /** A day has as many sessions as the source that tells of most, and not the sum of them all. */
  private countsAgainstItsDay(draft: Draft, series: Series): boolean {
    const other = this.timeline.on(draft.day).find((own) => !own.series.has(series.key) && !areSurelyTwo(draft, own));
    if (!other || series.isLoose) return false;
    this.leave(draft, series);
    other.series.add(series.key);
    return true;
  }

  /** A day's one note tells of the whole day, and so of these signs too. */
  private leave(draft: Draft, { key }: Series): void {
    const [only, second] = this.timeline.on(draft.day);
    if (!only || second || only.wake || only.signs[0]?.span) return;
    only.signs.push(...draft.signs);
    only.series.add(key);
  }

  private toMake(left: Draft[], { rank, use }: Series): Draft[] {
    const { wakes, sessionDays } = this.known;
    const { drafts } = this.timeline;
    if (use) return use === "always" ? left : [];
    const [first, last] = (wakes.length === 0 && sessionDays) || ["", ""];
    const open = left.filter(({ day }) => day < first || day > last);
    // A log that holds at least half of the sessions is the record of them.
    if (wakes.length >= open.length) return rank === "run" ? open.filter((draft) => this.isNews(draft)) : [];
    if (rank === "run") return open;
    const sure = wakes.length * 8 > open.length ? open.filter((draft) => !isDoubted(draft)) : open;
    const hasEntries = drafts.some(({ signs }) => signs[0]?.rank === "entry");
    if (sure.length > drafts.length * (rank === "work" ? 2 : 1) || (rank === "entry" && !hasEntries)) return sure;
    // A date in a work may be that of its subject, long before the agent or still to come.
    const [from = "", to = ""] = extent(drafts, ({ day }) => day);
    return sure.filter(({ day, span, names }) => {
      const isWithin = rank !== "work" || (from <= day && day <= to);
      // Files that come under one name day after day are each a job's.
      const isOfJob = rank === "work" && names.length > 0;
      return isWithin && (isOfJob || this.timeline.on(day).length === 0 || (span !== undefined && rank !== "entry"));
    });
  }

  /** Whether a run is of a job that the logs leave out, comes after their end, or is a failure after which they show none of its job. */
  private isNews(run: Draft): boolean {
    const logged = this.logged.get(run.names.find((name) => this.logged.has(name)) ?? "?");
    return (
      logged === undefined ||
      run.day > String(this.logged.get(ANY_JOB)) ||
      (run.signs[0]?.sign.facts.outcome === "failed" && logged < run.day)
    );
  }
}

/** Runs are taken at their word where they name their jobs, or have clock times that can be compared. */
function areSurelyTwo({ signs: [run], span, names }: Draft, other: Draft): boolean {
  if (run?.rank !== "run") return false;
  const otherAt = other.wake?.startedAt ?? other.signs[0]?.sign.at ?? "";
  if (run.sign.facts.job) return true;
  if (span && other.span) return run.sign.at.endsWith("Z") === otherAt.endsWith("Z");
  return !other.wake?.isTranscript && names.length > 0 && other.names.length > 0 && !!run.sign.facts.type;
}

function isDoubted({ signs }: Draft): boolean {
  return signs.every(({ sign }) => sign.mayBeAPersons);
}

/** An agent that numbers its sessions has had as many as the highest number, if it mentions a fair part of them. */
function countedBy(signs: Timed[], jobs: Job[]): number {
  const serials = new Set(signs.flatMap((timed) => serialOf(timed)?.match(/^\w+ \d+$/) ?? []));
  const highest = rollup(
    serials,
    (same) => {
      const numbers = same.map((serial) => Number(serial.split(" ")[1]));
      return max(numbers.filter((number) => number <= numbers.length * 3 && numbers.length >= 10)) ?? 0;
    },
    (serial) => serial.split(" ")[0],
  );
  return Math.max(
    sum(jobs, ({ runs }) => runs),
    ...highest.values(),
  );
}

function place({ timeline }: Weaver, jobs: Jobs, placed: Joined["placed"], home = ""): SessionInput[] {
  const kinds = guessesOf(timeline.drafts, jobs, home);
  return timeline.drafts.flatMap((draft) => {
    const { wake, signs } = draft;
    const founder = wake ? undefined : signs[0];
    for (const timed of signs) {
      const placement = placed[timed.source]?.[timed.sign.id] ?? { id: timed.id };
      placement.sessionId = wake?.id ?? founder?.id;
      if (wake?.isIdWeak) placement.isIdWeak = true;
      if (timed === founder) placement.session = sessionOf(draft, founder, jobs, kinds.get(draft));
    }
    return (wake && additionsTo(wake, draft, jobs, kinds.get(draft))) ?? [];
  });
}

export function joinSigns(sources: Source[], known: Known): Joined {
  const placed: Joined["placed"] = sources.map(() => ({}));
  const signs = timedSigns(sources, known.timeZone, placed);
  const weaver = new Weaver(known);
  const keyOf = ({ source, rank }: Timed): string => `${rank} ${sources[source]?.use} ${sources[source]?.series}`;
  const all = groups(signs, keyOf).flatMap(([key, own]): Series[] =>
    own[0] ? [{ ...sources[own[0].source], key, rank: own[0].rank, signs: own }] : [],
  );
  const inOrder = sort(
    all,
    ({ use }) => use === "never",
    ({ rank }) => RANKS.indexOf(rank),
    (series) => -series.signs.length,
  );
  const exact = sort(signs.flatMap(({ sign, span }) => (span && sign.at.endsWith("Z") ? span.from : [])));
  for (const series of inOrder) {
    settleClocks(series, exact, placed);
    weaver.weave(series);
  }
  const additions = place(weaver, jobsByName(known.jobs, signs), placed, known.home);
  return { placed, additions, untold: weaver.untold, counted: countedBy(signs, known.jobs) };
}
