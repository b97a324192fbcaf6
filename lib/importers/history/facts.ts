// What the signs of one session say of it. For each field, the strongest sign that has it decides.
import { sort } from "d3-array";
import { merged } from "../../common/merged";
import type { SessionInput } from "../../schema/records/inputs";
import type { Wake } from "../journal/context";
import { type Guess, guessKinds } from "./kinds";
import type { Facts, Job } from "./signs";
import { type Draft, slugsOf, type Timed } from "./timeline";

/** Each job under its name and its id. */
export type Jobs = Map<string, Job> & { hasScheduler: boolean };

const A_VARIETY = 3;

/** These are sent even when empty, so that a session loses what its signs no longer say. */
const BLANK: Facts = {
  endedAt: null,
  type: null,
  guessedType: null,
  guessReason: null,
  job: null,
  schedule: null,
  outcome: null,
  inferredOutcome: null,
  outcomeReason: null,
  delivered: null,
  signature: null,
};

/** A scheduler's state knows a job best. One that it has forgotten is still known by its runs. */
export function jobsByName(scheduled: Job[], signs: Timed[]): Jobs {
  const jobs: Jobs = Object.assign(new Map(), { hasScheduler: scheduled.length > 0 });
  for (const { names, sign } of signs) {
    const { job: name } = sign.facts;
    for (const key of name ? names : []) jobs.set(key, { name: String(name) });
  }
  for (const job of scheduled) {
    const [own, ...keys] = slugsOf([job.name, job.name, job.id]);
    // A job may be declared in one file and run by another, under two spellings of its name.
    const { name = job.name, schedule } = jobs.get(own ?? "") ?? {};
    for (const key of keys) jobs.set(key, { name, schedule: job.schedule ?? schedule });
  }
  return jobs;
}

function factsOf({ signs, names }: Draft, jobs: Jobs): Facts {
  const facts: Record<string, unknown> = {};
  for (const { sign } of signs)
    for (const [field, value] of Object.entries(sign.facts)) if (value !== undefined) facts[field] ??= value;
  const job = names.map((name) => jobs.get(name)).find(Boolean);
  if (!job) return facts;
  // A job that its scheduler no longer lists is not due any more.
  const schedule = job.schedule ?? (jobs.hasScheduler ? null : (facts.schedule ?? null));
  return { wake: "cron", inferredTrigger: "schedule", type: job.name, ...facts, job: job.name, schedule } as Facts;
}

/** "Morning brief" is no second activity beside the job morning-brief. */
function spelledAsJob(guess: Guess | undefined, jobs: Jobs): Guess | undefined {
  const job = jobs.get(slugsOf([guess?.guessedType])[0] ?? "");
  return guess && job ? { ...guess, guessedType: job.name } : guess;
}

/** What each session that names no activity seems to have been. The one job of a loop names none, since it is all that the loop does. */
export function guessesOf(drafts: Draft[], jobs: Jobs, home: string): Map<Draft, Guess | undefined> {
  const types = new Map(drafts.map((draft) => [draft, draft.wake?.type ?? factsOf(draft, jobs).type]));
  const open = sort(drafts, ({ day }) => day).filter(({ wake }) => !wake?.type && !wake?.hasRules);
  const guess = (own: Draft[]): Map<Draft, Guess | undefined> => {
    const guesses = guessKinds(
      own.map(({ signs }) => signs.flatMap(({ sign }) => sign.about ?? [])),
      home,
      own.length === drafts.length,
    );
    return new Map(own.map((draft, index) => [draft, spelledAsJob(guesses[index], jobs)]));
  };
  const named = [...types.values()].filter(Boolean);
  const ofLoop = new Set(named).size === 1 && named.length * 2 > drafts.length ? guess(open) : undefined;
  const kinds = new Set([...(ofLoop?.values() ?? [])].flatMap((found) => found?.guessedType ?? []));
  return ofLoop && kinds.size >= A_VARIETY ? ofLoop : guess(open.filter((draft) => !types.get(draft)));
}

export function sessionOf(draft: Draft, founder: Timed, jobs: Jobs, guess?: Guess): SessionInput {
  const facts = factsOf(draft, jobs);
  // A commit that follows a timed run does not lengthen it.
  const { span, signs } =
    founder.rank === "run" && founder.sign.facts.endedAt ? { span: founder.span, signs: [founder] } : draft;
  const [first] = signs.filter((timed) => span && timed.span?.from === span.from);
  const [last] = signs.filter((timed) => span && timed.span?.to === span.to);
  const startedAt = (first ?? founder).sign.at;
  const endedAt = last && span && span.to > span.from ? (last.sign.facts.endedAt ?? last.sign.at) : null;
  return merged(merged(BLANK, facts), { id: founder.id, startedAt, endedAt, ...(guess && { type: null, ...guess }) });
}

/** Only what the session's own log leaves unsaid. A transcript shows for itself how it ended, unless its scheduler objects. */
export function additionsTo(wake: Wake, draft: Draft, jobs: Jobs, guess?: Guess): SessionInput | undefined {
  const {
    job,
    type,
    inferredTrigger,
    schedule,
    delivered,
    signature,
    outcome,
    inferredOutcome,
    outcomeReason,
    result,
  } = factsOf(draft, jobs);
  const ending: Facts = wake.isTranscript
    ? { type, outcome: outcome === "failed" ? outcome : undefined }
    : {
        type: wake.type ? undefined : type,
        inferredTrigger,
        inferredOutcome: outcome ?? inferredOutcome,
        outcomeReason: outcome ? "Its scheduler says so" : outcomeReason,
        result,
      };
  const added = Object.entries({
    job: wake.job ? undefined : job,
    schedule,
    delivered,
    signature,

    ...ending,
  }).filter(([, value]) => value !== undefined && value !== null);
  const guessed = guess && { ...guess, type: null };
  const { id, startedAt } = wake;
  return added.length > 0 || guess ? { id, startedAt, ...Object.fromEntries(added), ...guessed } : undefined;
}
