// A scheduled job is judged alone, since it can fail for weeks among others that work.

import { groups, max, pairs, sort } from "d3-array";
import { DAY_MS, local } from "../../../common/calendar";
import { counted, listed, whole } from "../../../common/words";
import { chanceOfGap } from "../../../stats/chance";
import { badRun, hasFailed, type RunRule, whyOf } from "./failing";
import { hollow, isOutOfSight, overdue, runaway } from "./job-timing";
import { evidenceOf, inOrder, inWakes, lastDays, quoted, type Recent, type Trouble, usual, type Wake } from "./recent";
import { isEmpty, isStillRun, type Job, jobsOf, named } from "./schedule";
import { inWords } from "./silence";

/** `bad` are those of its last `among` runs that went wrong. */
type Ailing = { job: Job; bad: Wake[]; among: number; cause: string | null };

const OF_RUNS: RunRule = { chance: 1e-5, least: 3, most: 6 };
/** A job that runs weekly or less often cannot be given three tries. */
const OF_RARE_RUNS: RunRule = { chance: 1e-2, least: 2, most: 3 };
const RARE_MS = 6 * DAY_MS;
/** It fails too often if half of its last runs did, and a job that fails one time in ten would seldom do so. One spell that has ended is over. */
const SHAKY = { runs: 20, share: 0.5, whileOpen: 0.25, tolerated: 0.1, chance: 1e-4, lately: 4, spells: 2 };
const FLOOD = { runs: 30, share: 0.1, rememberedMs: 30 * DAY_MS };

function wentWrong(run: Wake): boolean {
  return hasFailed(run) || run.delivered === false;
}

function isJudged({ outcome, delivered }: Wake): boolean {
  return outcome !== null || delivered !== null;
}

function subjectOf(cause: string | null): string {
  return `jobs ${cause ?? ""}`;
}

function ailing(job: Job, recent: Recent): Ailing[] {
  const judged = job.runs.filter(isJudged);
  const lately = judged.slice(-SHAKY.runs);
  const bad = lately.filter(wentWrong);
  const unknown = job.runs.filter((run) => run.at > (bad[0]?.at ?? 0) && !isJudged(run));
  if (unknown.length >= bad.length) return [];
  const causeOf = (runs: Wake[]): string | null => usual(runs, ({ signature }) => signature);
  const isOpen = recent.isOpen("failing", subjectOf(causeOf(bad)));
  const rule = (job.gaps?.shortest ?? 0) >= RARE_MS ? OF_RARE_RUNS : OF_RUNS;
  // A scheduler's state often holds only the last run, which is then all there is to go by.
  const run = bad.length === judged.length ? judged : badRun(judged, wentWrong, rule, isOpen && wentWrongTwice(judged));
  const spells = lately.map(wentWrong).filter((isBad, index, all) => isBad && !all[index - 1]).length;
  const isShaky =
    spells >= SHAKY.spells &&
    lately.slice(-SHAKY.lately).some(wentWrong) &&
    bad.length >= (isOpen ? SHAKY.whileOpen : SHAKY.share) * lately.length &&
    (isOpen
      ? bad.length >= OF_RUNS.least
      : chanceOfGap({ count: bad.length, total: lately.length }, SHAKY.tolerated) < SHAKY.chance);
  if (isShaky && bad.length > 2 * run.length) return [{ job, bad, among: lately.length, cause: causeOf(bad) }];
  if (run.length > 0) return [{ job, bad: run, among: run.length, cause: causeOf(run) }];
  return isShaky ? [{ job, bad, among: lately.length, cause: causeOf(bad) }] : [];
}

/** One error is no pattern yet, but no later run has mended it. */
function slipped(job: Job, recent: Recent): Ailing[] {
  const { last } = job;
  const isFresh = wentWrong(last) && last.signature !== null && last.at >= lastDays(recent);
  const bad = job.runs.slice(job.runs.findLastIndex((run) => !wentWrong(run)) + 1);
  return isFresh ? [{ job, bad, among: bad.length, cause: last.signature }] : [];
}

function wentWrongTwice(runs: Wake[]): boolean {
  return runs.slice(-2).every(wentWrong);
}

function whatHappened(bad: Wake[]): string {
  if (bad.every(hasFailed)) return "failed";
  return bad.some(hasFailed) ? "failed or delivered nothing" : "delivered nothing";
}

function toldOfOne({ job, bad, among }: Ailing): string {
  const which =
    bad.length < among
      ? `${whole(bad.length)} of its last ${whole(among)} sessions`
      : bad.length > 1
        ? `its last ${whole(bad.length)} sessions`
        : "its last session";
  const claim = bad.every(({ outcome }) => outcome === "completed") ? " said that all was well, and" : "";
  return `The job ${named(job)}${claim} ${whatHappened(bad)} in ${which}`;
}

/** It has no schedule now, and has rested for far longer than it ever did. */
function isSwitchedOff({ gaps, runs, last }: Job, { lastHeard }: Recent): boolean {
  const longest = max(pairs(runs, (a, b) => b.at - a.at)) ?? 0;
  return !gaps && lastHeard - last.at > Math.max(DAY_MS, 2 * longest);
}

/** Only its latest sessions are read. */
function reachesPastWhatIsRead([first]: Wake[], { wakes, days }: Recent): boolean {
  return !!first && first === wakes[0] && Number(days[0]?.to) <= first.at;
}

/** Jobs that meet the same error are one finding. */
function goingWrong(all: Ailing[], jobs: Job[], recent: Recent): Trouble[] {
  const byCause = groups(all, ({ cause }) => cause);
  return byCause.map(([cause, same]): Trouble => {
    const bad = inOrder(same.flatMap((one) => one.bad));
    const names = listed(same.map(({ job }) => named(job)));
    const [only] = same.length === 1 ? same : [];
    const howMany = `${reachesPastWhatIsRead(bad, recent) ? "at least " : ""}${counted(bad.length, "session")}`;
    const what = only ? toldOfOne(only) : `The jobs ${names} ${whatHappened(bad)} in ${howMany}`;
    // Any job fails once. It needs someone at once only if the agent has no other that works.
    const isSlip = bad.length === 1 && (!only?.job.gaps || jobs.some(({ gaps, last }) => gaps && !wentWrong(last)));
    // One that has just fallen silent may have been told to.
    const mayBeMeant = bad.length < OF_RUNS.most && 2 * bad.filter(isEmpty).length > bad.length;
    const isPast = same.every(({ job }) => isOutOfSight(job, recent));
    const lastRun = local(max(same, ({ job }) => job.last.at) ?? 0, recent.zone).toFormat("d LLL");
    const since = isPast ? ` No later run than ${lastRun} is on record, so it may be over.` : "";
    return {
      kind: "job",
      sentAs: "failing",
      subject: subjectOf(cause),
      concern: isSlip || mayBeMeant || isPast ? "watch" : "failing",
      about: "results",
      text: (cause ? `${what}: ${quoted(cause)}` : `${what}.`) + since,
      advice: `The last sessions of ${names} ${whatHappened(bad)}. Find the cause, or tell your operator.`,
      ...evidenceOf(bad, recent, (run) => (hasFailed(run) ? whyOf(run) : (run.signature ?? run.reason))),
      ...inWakes(bad, bad.every(hasFailed) ? { outcome: "failed" } : {}),
    };
  });
}

type Flood = { job: Job; bad: Wake[]; runs: Wake[] };

function floodOf(job: Job, recent: Recent): Flood[] {
  const bad = job.runs.filter((run) => wentWrong(run) && recent.lastHeard - run.at < FLOOD.rememberedMs);
  const [first, last] = [bad[0], bad.at(-1)];
  if (!first || !last || bad.length < FLOOD.runs) return [];
  const reach = last.at - first.at;
  const runs = job.runs.filter(({ at }) => first.at - reach <= at && at <= last.at);
  return bad.length < FLOOD.share * runs.length ? [] : [{ job, bad, runs }];
}

/** They are over, but they were large, and the operator may never have heard of them. Those that ended together are one. */
function pastFloods(jobs: Job[], recent: Recent): Trouble[] {
  const floods = sort(
    jobs.flatMap((job) => floodOf(job, recent)),
    ({ bad }) => -bad.length,
  );
  const lastDayOf = ({ runs }: Flood): string => local(runs.at(-1)?.at ?? 0, recent.zone).toFormat("d LLL");
  return groups(floods, lastDayOf).map(([day, same]): Trouble => {
    const [bad, runs] = [inOrder(same.flatMap((one) => one.bad)), inOrder(same.flatMap((one) => one.runs))];
    const who = `The ${same.length > 1 ? "jobs" : "job"} ${listed(same.map(({ job }) => named(job)))}`;
    const ran = `ran ${counted(runs.length, "time")} in ${inWords((runs.at(-1)?.at ?? 0) - (runs[0]?.at ?? 0))}`;
    return {
      kind: "job",
      subject: `flood ${same[0]?.job.name}`,
      concern: "watch",
      about: "results",
      text: `${who} ${ran}, until ${day}, and ${whatHappened(bad)} in ${whole(bad.length)} of them.`,
      ...evidenceOf(bad, recent, whyOf),
      ...inWakes(bad),
    };
  });
}

export function jobsInTrouble(recent: Recent): Trouble[] {
  const jobs = jobsOf(recent);
  const running = jobs.filter((job) => isStillRun(job, recent) && !isSwitchedOff(job, recent));
  const ill = running.flatMap((job) => ailing(job, recent));
  const well = jobs.filter((job) => !ill.some((one) => one.job === job));
  const slips = running.flatMap((job) => (well.includes(job) ? slipped(job, recent) : []));
  return [
    ...running.flatMap((job) => runaway(job, recent)),
    ...goingWrong(ill, jobs, recent),
    ...overdue(jobs, recent),
    ...goingWrong(slips, jobs, recent).map((found): Trouble => ({ ...found, concern: "watch" })),
    ...running.flatMap((job) => hollow(job, recent)),
    ...pastFloods(well, recent),
  ];
}
