// Dated text that is no journal: a run's output, or something that the agent made. Only its opening is kept.
import { isAlarm } from "../../mind/findings/trouble/marks";
import { LIMITS } from "../../schema/limits";
import { signatureOfRun } from "../calls/failure";
import { withoutPrivateLines } from "../documents/private-files";
import type { ReadOptions } from "../format";
import { entriesIn } from "../journal/entries";
import { datedLinesIn } from "../journal/lines";
import { stampOfItself, timeOfStamp, withoutDebris } from "../journal/stamps";
import { headOf, markdownOf } from "../journal/text";
import type { Log } from "../log";
import { clip, summarise, withoutSecrets } from "../privacy";
import { witness } from "./format";
import { scheduleIn } from "./scheduler";
import { type Facts, marksIn, type Sign, signId, type Told } from "./signs";
import { outcomeOfWord, statedByOutput, statedInTitle } from "./stated";

const SAID_NOTHING: Facts = { inferredOutcome: "completed", outcomeReason: "It ended without an error" };
/** Reminders, each under a name of its own, are one kind of work. */
const ONCE = /^(?:once|at)\b|^\d+ \d+ \d+ \d+ \*$/i;
const REPORT_READ = 12_000;
const LONGEST_ALARM = 300;
const OUTPUT_HEADING = /^#{1,3} +(response|output|result|answer|error)\s*$/gim;

/** A file's name and the folders above it, without dates and ids. The first says most of what the file is. */
export function namesOf(path: string): string[] {
  const parts = path
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(-3)
    .reverse();
  const bare = parts.map((part) =>
    part
      .replace(/(?:^|[-_])(?=[a-f]*\d)[\da-f]{6,}(?=$|[-_])|(?<![a-z]{2})T?\d[\d_:.T-]*(?:[a-zZ]{1,2}\b)?|\d{4,}/g, " ")
      .replace(/^[\s_.-]+|[\s_.-]+$/g, ""),
  );
  return bare.filter(Boolean);
}

function plain(text: string): string | undefined {
  return summarise(withoutDebris(withoutPrivateLines(text.slice(0, 2000))).replace(/^#+ |[*`]+/gm, ""));
}

/** A report that went well has its bad news far down, and that tells more than its title. */
function alarmIn(output: string): string | undefined {
  const lines = output.slice(0, REPORT_READ).split("\n");
  return lines.find((line) => line.length < LONGEST_ALARM && isAlarm(line));
}

function idOf(log: Log, ...more: string[]): string {
  return signId("file", ...log.path.split("/").slice(-2), ...more);
}

async function tellRun(log: Log, { addedAt }: ReadOptions): Promise<Told> {
  const text = await markdownOf(log);
  const { fields, title, end } = headOf(text);
  const at = addedAt ?? timeOfStamp(stampOfItself(log.path, text));
  if (!at) return { signs: [] };
  const heading = [...text.matchAll(OUTPUT_HEADING)].at(-1);
  const output = text.slice(heading ? heading.index + heading[0].length : fields.has("jobid") ? end : 0);
  const named = fields.get("cronjob") ?? fields.get("job") ?? fields.get("jobname");
  const job = named && clip(withoutSecrets(named.replace(/ \((?:failed|error)\)$/i, "")), LIMITS.nameLength / 2);
  const hasFailed =
    heading?.[1]?.toLowerCase() === "error" || (named && statedInTitle(title).inferredOutcome === "failed");
  const outcome = hasFailed ? "failed" : named ? outcomeOfWord(fields.get("status") ?? "") : undefined;
  const error = output.split("\n").filter((line) => /\p{L}/u.test(line) && !line.startsWith("```"));
  const facts: Facts = {
    // A script that has nothing to say prints nothing. A model that was asked for a response owes one.
    ...(heading || output.trim() ? statedByOutput(output) : SAID_NOTHING),
    ...(outcome === "failed" && { signature: signatureOfRun(error.join("\n")) }),
    job,
    type: ONCE.test(fields.get("schedule") ?? "") ? "One-off job" : undefined,
    outcome,
    schedule: scheduleIn(fields.get("schedule") ?? ""),
    summary: job ?? plain(output),
    result: plain(alarmIn(output) ?? output),
  };
  const [name = "", folder = ""] = namesOf(log.path);
  const about = { tags: [name], titles: [facts.summary ?? ""], paths: [`${folder}/`] };
  return { signs: [{ id: idOf(log), at, facts, about, names: [fields.get("jobid") ?? name] }] };
}

async function tellWork(log: Log, { series, datedBy }: ReadOptions): Promise<Told> {
  const text = await markdownOf(log);
  const [name = "", folder = ""] = namesOf(log.path);
  const sign = (id: string, at: string, title: string): Sign => ({
    id,
    at,
    facts: { summary: plain(title) ?? plain(name) },
    about: { tags: series ? [series] : [], titles: [plain(title) ?? "", name], paths: [`${folder}/`] },
    names: series ? [series] : [],
    marks: marksIn(name),
  });
  const own = datedBy === "headings" ? undefined : timeOfStamp(stampOfItself(log.path, text));
  if (own) return { signs: [sign(idOf(log), own, headOf(text).title)] };
  const headed = entriesIn(text, { jobNamedBy: () => undefined });
  const signs = (headed.length > 0 ? headed : datedLinesIn(text)).flatMap(({ stamp }) => {
    const at = timeOfStamp(stamp);
    return at ? sign(idOf(log, at), at, stamp.title) : [];
  });
  return { signs: [...new Map(signs.map((one) => [one.id, one])).values()] };
}

export const outputFormat = witness({ name: "output", label: "run output", revision: 4, rank: "run", tell: tellRun });
export const workFormat = witness({ name: "work", label: "dated", revision: 2, rank: "work", tell: tellWork });
