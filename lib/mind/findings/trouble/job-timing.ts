// A job that runs too often, too seldom, or for too short a time.

import { median, pairs } from "d3-array";
import { DAY_MS } from "../../../common/calendar";
import { counted, listed, whole } from "../../../common/words";
import { JOURNAL_ID_PREFIX } from "../../../schema/imports/terms";
import { hasFailed } from "./failing";
import { evidenceOf, inOrder, inWakes, lastDays, type Recent, type Trouble, type Wake } from "./recent";
import { type Job, named } from "./schedule";
import { inWords } from "./silence";

const RUNAWAY = { runs: 12, timesAsOften: 5 };
const OVERDUE = {
  runs: 3,
  seen: 20,
  gaps: 2.5,
  leastMs: DAY_MS / 4,
  forgottenMs: 21 * DAY_MS,
};
/** One run in a hundredth of the usual time, or two in a twentieth. */
const HOLLOW = { runs: 5, usualMs: 10_000, once: 100, twice: 20 };

export function runaway(job: Job, recent: Recent): Trouble[] {
  const { runs, gaps, last } = job;
  if (!gaps || last.at < lastDays(recent)) return [];
  const isSoon = (earlier: Wake, index: number): boolean =>
    (runs[index + RUNAWAY.runs]?.at ?? 0) - earlier.at < (RUNAWAY.runs * gaps.shortest) / RUNAWAY.timesAsOften;
  const starts = runs.slice(0, -RUNAWAY.runs);
  const end = starts.findLastIndex(isSoon);
  const burst = runs.slice(
    starts.slice(0, end + 1).findLastIndex((run, index) => !isSoon(run, index)) + 1,
    end + 1 + RUNAWAY.runs,
  );
  const [from = 0, to = 0] = [burst[0]?.at, burst.at(-1)?.at];
  // A log of bare dates gives a whole day's runs one start.
  if (end < 0 || to < lastDays(recent) || new Set(burst.map(({ at }) => at)).size <= RUNAWAY.runs) return [];
  const failed = burst.filter(hasFailed).length;
  const failures = failed > 0 ? ` It failed in ${whole(failed)} of them.` : "";
  return [
    {
      kind: "job",
      subject: `runaway ${job.name}`,
      concern: "failing",
      text: `The job ${named(job)} ran ${counted(burst.length, "time")} in ${inWords(to - from)}, though its schedule leaves at least ${inWords(gaps.shortest)} between them.${failures}`,
      advice: `${named(job)} runs far more often than its schedule says. Find what starts it.`,
      about: "results",
      ...evidenceOf(burst, recent, (run) => run.signature ?? run.result),
      ...inWakes(burst),
    },
  ];
}

/** Whether it was read from a scheduler's state, an output or a note, which show some runs only, and not from a log of its own. */
function isHearsay({ id }: Wake): boolean {
  return id.startsWith(JOURNAL_ID_PREFIX);
}

/** Whether it may well have run since its last known run: it was due, and no log of jobs goes on that would show it. */
export function isOutOfSight({ last, gaps }: Job, { lastHeard, wakes }: Recent): boolean {
  const due = last.at + Math.max(OVERDUE.leastMs, OVERDUE.gaps * (gaps?.longest ?? Number.POSITIVE_INFINITY));
  const isLogged = !isHearsay(last) && wakes.some((wake) => wake.at > due && wake.job !== null && !isHearsay(wake));
  return lastHeard > due && !isLogged;
}

/** A job whose log is no longer kept may well run on. So it is late only by records like its own. */
function lateness({ last }: Job, { wakes }: Recent): number {
  return isHearsay(last) ? 0 : (wakes.findLast((wake) => !isHearsay(wake)) ?? last).at - last.at;
}

function isOverdue(job: Job, recent: Recent): boolean {
  const { runs, gaps } = job;
  const late = lateness(job, recent);
  if (
    !gaps ||
    new Set(runs.map(({ at }) => at)).size < OVERDUE.runs ||
    late > OVERDUE.forgottenMs + OVERDUE.gaps * gaps.longest
  )
    return false;
  // Where only some of its runs are known, a long wait is nothing new.
  const longestSeen = Math.max(gaps.longest, ...pairs(runs.slice(-OVERDUE.seen), (a, b) => b.at - a.at));
  return late > Math.max(OVERDUE.gaps * longestSeen, OVERDUE.leastMs);
}

/** Jobs that stop together have one scheduler. */
export function overdue(jobs: Job[], recent: Recent): Trouble[] {
  const late = jobs.filter((job) => isOverdue(job, recent));
  const lastRuns = inOrder(late.map(({ last }) => last));
  const latest = lastRuns.at(-1);
  if (!latest) return [];
  const [noun, has] = late.length > 1 ? ["jobs", "are overdue: none has"] : ["job", "is overdue: it has not"];
  return [
    {
      kind: "job",
      subject: "overdue",
      concern: "weaker",
      size: 3 * late.length,
      text: `The ${noun} ${listed(late.map(named))} ${has} been seen to run for ${inWords(recent.lastHeard - latest.at)}, while the agent worked on.`,
      ...evidenceOf(lastRuns, recent, (run) => run.signature ?? run.result),
      days: recent.days.filter(({ from }) => from > latest.at).length,
      behind: inWakes(lastRuns).behind,
    },
  ];
}

export function hollow(job: Job, recent: Recent): Trouble[] {
  const lengthOf = ({ at, endedAt }: Wake): number => (endedAt ?? at) - at;
  const timed = job.runs.filter((run) => run.outcome === "completed" && lengthOf(run) > 0);
  const length = median(timed.slice(0, Math.max(HOLLOW.runs, timed.length / 2)), lengthOf) ?? 0;
  const earlier = timed.slice(0, timed.findLastIndex((run) => lengthOf(run) * HOLLOW.twice > length) + 1);
  const quick = timed.slice(earlier.length);
  // A job that often finds nothing to do has been as quick before.
  const isNew = earlier.length >= HOLLOW.runs && earlier.every((run) => lengthOf(run) * HOLLOW.twice > length);
  const isClear = quick.length > 1 || lengthOf(job.last) * HOLLOW.once <= length;
  if (quick.at(-1) !== job.last || length < HOLLOW.usualMs || !isNew || !isClear) return [];
  const which = quick.length > 1 ? `its last ${whole(quick.length)} sessions` : "its last session";
  return [
    {
      kind: "job",
      subject: `hollow ${job.name}`,
      concern: "weaker",
      text: `The job ${named(job)} said that all was well after ${inWords(median(quick, lengthOf) ?? 0)} in ${which}; it usually takes ${inWords(length)}.`,
      ...evidenceOf(quick, recent, ({ result }) => result),
      behind: inWakes(quick).behind,
    },
  ];
}
