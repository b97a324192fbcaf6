// A scheduler's state: its jobs, their schedules and their runs, known by what the fields mean.
import { max } from "d3-array";
import { parse as parseJson } from "jsonc-parser";
import { parse } from "yaml";
import { DAY_MS } from "../../common/calendar";
import { LIMITS } from "../../schema/limits";
import { readWholeText } from "../bytes/text";
import { signatureOfRun } from "../calls/failure";
import { isObject, type JsonObject, objectsIn, stringAt } from "../json";
import { clip, summarise, withoutSecrets } from "../privacy";
import { readFlag, readOutcome } from "../table/outcomes";
import { cellsOf, columnKey, textOf } from "../table/rows";
import { readTime, timeAfter } from "../table/times";
import { witness } from "./format";
import { type Facts, type Job, type Sign, signId, type Told } from "./signs";

/** An object's values by the last part of their path, and by the last two. */
type Fields = [key: string, value: unknown][];

const DEEPEST = 3;
const SAME_RUN_MS = 15 * 60_000;
const OLD_COPY_MS = 3 * DAY_MS;
const WHEN = "(?:at|time|timestamp|ts|date|utc|iso|epoch|ms)*$";
const KEYS = {
  name: /^(?:name|jobname|job|title|label|taskname|task)$/,
  id: /^(?:id|jobid|taskid)$/,
  schedule: /^(?:schedule(?:expr|expression|cron|value|display)?|cron(?:expr|expression)?|every|interval|frequency)$/,
  period: /^(?:schedule)?(?:every|interval|(?<=schedule))(ms|seconds?|secs?|s|minutes?|mins?|hours?)$/,
  enabled: /^(?:enabled|active)$/,
  total: /^(?:totalruns|runcount|runs|repeatcompleted)$/,
  ranAt: new RegExp(`^last(?:run|ran|executed|execution|started|fired|finished|completed)${WHEN}`),
  succeededAt: new RegExp(`^last(?:success|succeeded|successfulrun|ok)${WHEN}`),
  failedAt: new RegExp(`^last(?:failed|failure|error(?=at|time))${WHEN}`),
  status: /^last(?:run)?(?:status|result|outcome|exitcode)$/,
  bareStatus: /^(?:status|result|outcome|success|ok|exitcode)$/,
  at: new RegExp(`^(?:run|ran|started|start|executed|finished|completed|)${WHEN}`),
  error: /^(?:last)?(?:run)?error(?:message)?$/,
  duration: /^(?:last)?(?:run)?(?:duration|elapsed)(ms|s|sec|seconds)$/,
  deliveryError: /^(?:last)?delivery?error$/,
  delivered: /^(?:last)?(?:delivered|deliverystatus)$/,
  summary: /^(?:last)?(?:summary|output|response)$/,
};
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const CRON = /^(?:[\d*/,?LW#a-z-]+ ){4,5}[\d*/,?LW#a-z-]+$/i;

/** A UUID looks like a secret, and is all that tells a job apart once its scheduler has forgotten it. */
export function safeJobName(name: string): string {
  return UUID.test(name) ? name : withoutSecrets(name);
}

function fieldsOf(object: JsonObject): Fields {
  return [...cellsOf(object)].flatMap(([path, value]): Fields => {
    const parts = path.split(".");
    const isOwn = parts.length === 1 || (parts.length === 2 && /state|stat|meta|runtime/i.test(parts[0] ?? ""));
    const key = columnKey((isOwn ? parts.slice(-1) : parts.slice(-2)).join(""));
    return parts.length <= 3 ? [[key, value]] : [];
  });
}

function find(fields: Fields, key: RegExp): Fields[number] | undefined {
  return fields.find(([name]) => key.test(name));
}

function textAt(fields: Fields, key: RegExp): string | undefined {
  return textOf(find(fields, key)?.[1]) || undefined;
}

function timeAt(fields: Fields, key: RegExp): string | undefined {
  return fields.flatMap(([name, value]) => (name && key.test(name) && readTime(textOf(value), "day-first")) || [])[0];
}

/** A cron expression, or an ISO 8601 duration for "every 30m". */
export function scheduleIn(text: string): string | undefined {
  if (CRON.test(text) && /^[\d*]/.test(text) && text.length <= LIMITS.nameLength) return text;
  const [, amount, unit = ""] = /^(?:every )?(\d+) ?(ms|[smhd])[a-z]*$/i.exec(text) ?? [];
  const seconds = Number(amount) * ({ ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 }[unit.toLowerCase()] ?? 0);
  if (!(seconds >= 1)) return undefined;
  return seconds % 60 === 0 ? `PT${seconds / 60}M` : `PT${Math.round(seconds)}S`;
}

function scheduleOf(fields: Fields): string | undefined {
  const spellings = fields.flatMap(([key, value]) => {
    const unit = KEYS.schedule.test(key) ? "" : KEYS.period.exec(key)?.[1];
    return unit === undefined ? [] : textOf(value) + unit;
  });
  return spellings.map(scheduleIn).find(Boolean);
}

/** Whether a run's output arrived, and the error that it or its delivery met. */
export function troubleIn(object: JsonObject, hasFailed: boolean): Pick<Facts, "delivered" | "signature"> {
  const fields = fieldsOf(object);
  const [said = "", undelivered] = [textAt(fields, KEYS.delivered), textAt(fields, KEYS.deliveryError)];
  // Not to be delivered is no fault in a job that delivers nothing, so a bare false says nothing.
  const delivered =
    undelivered || /fail|error/i.test(said) ? false : said === "delivered" || readFlag(said) || undefined;
  const error = (hasFailed ? textAt(fields, KEYS.error) : undefined) ?? undelivered;
  return { delivered, signature: error && signatureOfRun(error) };
}

function runOf(job: Job, at: string, object: JsonObject, outcome: Facts["outcome"], isLatest = true): Sign {
  const fields = isLatest ? fieldsOf(object) : [];
  const [key = "", amount] = find(fields, KEYS.duration) ?? [];
  const lasted = Number(amount) * (key.endsWith("ms") ? 1 : 1000);
  const facts = {
    job: job.name,
    outcome,
    endedAt: lasted >= 0 ? timeAfter(at, lasted) : undefined,
    result: summarise(textAt(fields, KEYS.summary) ?? ""),
    ...(isLatest || outcome === "failed" ? troubleIn(object, outcome === "failed") : {}),
  };
  return { id: signId("run", job.id ?? job.name, at), at, facts, names: job.id ? [job.id] : [] };
}

function outcomeAt(fields: Fields, key: RegExp): Facts["outcome"] {
  const [name = "", value] = find(fields, key) ?? [];
  return readOutcome(textOf(value), name.replace(/^last(?:run)?/, ""))?.sessions;
}

function runsOf(job: Job, object: JsonObject, fields: Fields): Sign[] {
  const listed = fields
    .filter(([key]) => /history|runs|executions|results/.test(key))
    .flatMap(([, value]) => objectsIn(value))
    .flatMap((run) => {
      const own = fieldsOf(run);
      const [at, outcome] = [timeAt(own, KEYS.at), outcomeAt(own, KEYS.bareStatus)];
      return at && outcome ? runOf(job, at, run, outcome) : [];
    });
  const [ranAt, succeededAt, failedAt] = [KEYS.ranAt, KEYS.succeededAt, KEYS.failedAt].map((key) =>
    timeAt(fields, key),
  );
  const latest = [
    ranAt && runOf(job, ranAt, object, outcomeAt(fields, KEYS.status) ?? outcomeAt(fields, KEYS.bareStatus)),
    succeededAt && runOf(job, succeededAt, object, "completed", false),
    failedAt && runOf(job, failedAt, object, "failed", false),
  ].filter((run) => typeof run === "object");
  const isSameRun = (one: Sign, other: Sign): boolean =>
    Math.abs(Date.parse(one.at) - Date.parse(other.at)) < SAME_RUN_MS && one.facts.outcome === other.facts.outcome;
  for (const run of latest) if (!listed.some((other) => isSameRun(run, other))) listed.push(run);
  return listed;
}

/** A job has a name, and a schedule or a last run that went some way. */
function jobsIn(value: unknown, key: string | undefined, depth: number): { job: Job; runs: Sign[] }[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((item) => jobsIn(item, undefined, depth + 1));
  if (!isObject(value)) return [];
  const fields = fieldsOf(value);
  const id = textAt(fields, KEYS.id) ?? key;
  const named = stringAt(find(fields, KEYS.name)?.[1]) ?? id;
  if (named && /\p{L}/u.test(named)) {
    const schedule = scheduleOf(fields);
    const isOn = readFlag(textAt(fields, KEYS.enabled) ?? "") !== false && textAt(fields, /^state$/) !== "paused";
    const job: Job = {
      name: clip(safeJobName(named), LIMITS.nameLength / 2),
      id,
      schedule: isOn ? schedule : undefined,
      runs: Number(textAt(fields, KEYS.total)) || undefined,
    };
    const runs = runsOf(job, value, fields);
    const isScheduled = schedule !== undefined || find(fields, /^(?:schedule|nextrun)/) !== undefined;
    if (isScheduled || runs.some(({ facts }) => facts.outcome)) return [{ job, runs }];
  }
  return Object.entries(value).flatMap(([name, member]) => jobsIn(member, name, depth + 1));
}

/** A file that is no JSON or YAML tells nothing. */
export function stateIn(text: string, path: string): Required<Pick<Told, "signs" | "jobs">> {
  let document: unknown;
  try {
    document = /\.ya?ml$/i.test(path)
      ? parse(text, { logLevel: "silent" })
      : parseJson(text, [], { allowTrailingComma: true });
  } catch {
    return { signs: [], jobs: [] };
  }
  const found = jobsIn(document, undefined, 0);
  return { signs: found.flatMap(({ runs }) => runs), jobs: found.map(({ job }) => job) };
}

/** A state that stopped days before another is an old copy. It still names its jobs, but they are no longer due by it. */
export function jobsOfAll(states: Pick<Told, "signs" | "jobs">[]): Job[] {
  const ends = states.map(({ signs }) => max(signs, ({ at }) => Date.parse(at)));
  const latest = max(ends, (end) => end) ?? 0;
  return states.flatMap(({ jobs = [] }, index) =>
    latest - (ends[index] ?? latest) > OLD_COPY_MS ? jobs.map((job) => ({ ...job, schedule: undefined })) : jobs,
  );
}

export const schedulerFormat = witness({
  name: "scheduler",
  label: "scheduler",
  revision: 2,
  rank: "run",
  async tell(log) {
    const { signs, jobs } = stateIn(await readWholeText(log.open()), log.path);
    const runs = new Map(signs.map((sign) => [sign.id, sign]));
    // The state is written over after each run, and git has the earlier ones, the newest first.
    for await (const version of (signs.length > 0 && log.versions?.()) || [])
      for (const run of stateIn(version, log.path).signs) if (!runs.has(run.id)) runs.set(run.id, run);
    return { signs: [...runs.values()], jobs };
  },
});
