import { pairs, transpose } from "d3-array";
import type { RecordKind } from "../../schema/records/outcomes";
import { readable } from "../bytes/decode";
import { limited } from "../bytes/head";
import { readWholeText } from "../bytes/text";
import { formatNamed } from "../formats";
import { stateIn } from "../history/scheduler";
import { asMarkdown } from "../journal/text";
import { type Log, plainName, UnreadableLog, undefinedIfUnreadable } from "../log";
import { recognise } from "../recognise";
import { planOutcome } from "../session-folder/format";
import { ROW_READERS, whyNoRows } from "../table";
import { isTable } from "../table/format";
import { type Plan, planTable } from "../table/plan";
import { surveyTable } from "../table/survey";
import { readTime } from "../table/times";
import { MARKDOWN, TEXT_FILE, YAML_FILE } from "./conventions";
import type { Past } from "./past";
import { factsOfText, type TextFacts } from "./text-facts";

/** A table as its first rows show it. `fields` has the column of each field that one gives. */
export type TableFacts = {
  kind: RecordKind;
  columns: string[];
  fields: Record<string, string>;
  firstTime?: string;
  /** Whether its first rows lie seconds apart, as the steps of one session do. */
  isBurst: boolean;
  /** Whether it is one JSON object, and no list of them. */
  isOneObject: boolean;
  /** The time in the document itself, whatever lists it holds. */
  ownTime?: string;
  obstacle?: string;
};

/** What a look at a file's beginning shows. It is plain data, and is kept until the file changes. */
export type Inspection = {
  format?: string;
  table?: TableFacts;
  text?: TextFacts;
  /** Whether it is a scheduler's state. */
  hasJobs?: boolean;
  past?: Past;
  refusal?: string;
  /** The refusal in a word, for a list. */
  brief?: string;
};

const ROWS_SAMPLED = 60;
const BURST = { gaps: 5, ms: 20_000 };
const TEXT_SAMPLED = 24_000;
const STATE_SAMPLED = 2_000_000;
const MAY_HOLD_JOBS = /\b(?:schedule|cron|last_?(?:run|ran|exec|status|success|fail)\w*)"?:/i;
const IS_AN_EXPORT = "This is an export. Restore it on its own and uncompressed, by the command or in Settings.";

function firstTimesOf(plan: Plan | undefined): (string | undefined)[] {
  const columns = plan?.mapping.at ?? plan?.mapping.startedAt ?? [];
  const spellings = transpose<string>(columns.map(({ samples }) => samples));
  return plan ? spellings.map((parts) => readTime(parts.join(" "), plan.dateOrder)) : [];
}

function isBurst(times: (string | undefined)[]): boolean {
  const gaps = pairs(times, (one = "", next = "") => Math.abs(Date.parse(next) - Date.parse(one)));
  return gaps.length >= BURST.gaps && gaps.some(Boolean) && gaps.every((gap) => gap < BURST.ms);
}

async function headTextOf(log: Log, length: number): Promise<string> {
  return readWholeText(limited(log.open(), length));
}

/** A file named .txt or .log may be a table or a transcript all the same. */
async function inspectText(log: Log): Promise<Inspection> {
  const name = plainName(log.path);
  const isHtml = /\.html?$/i.test(name);
  const head = await headTextOf(log, isHtml ? 4 * TEXT_SAMPLED : TEXT_SAMPLED);
  if (!head.trim()) return { refusal: "The file is empty." };
  const [first = "", second = ""] = head.trimStart().split("\n", 2);
  const isHeader =
    /^[^,;\t]{1,30}(?:[,;\t][^,;\t]{1,30})+$/.test(first) && !/\d{4}|[.!?] /.test(first) && /\d/.test(second);
  if (!MARKDOWN.test(name) && !isHtml && (isHeader || /^\s*(?:\[\s*)?\{\s*"/.test(head))) {
    const inspection = await inspectLog(log, undefined).catch(undefinedIfUnreadable);
    if (inspection && !inspection.refusal && !inspection.table?.obstacle) return inspection;
  }
  return { text: factsOfText(asMarkdown(head, name)) };
}

async function inspectLog(log: Log, forced: string | undefined): Promise<Inspection> {
  const recognised = forced ? formatNamed(forced) : await recognise(log);
  if (typeof recognised === "string") return { refusal: IS_AN_EXPORT };
  const format = recognised.name;
  if (!isTable(format)) return { format };
  const survey = await surveyTable(log, ROW_READERS[format], ROWS_SAMPLED);
  const plan = planTable(survey, {});
  if (!plan) return { format, refusal: whyNoRows(survey), brief: survey.firstDamage ? "damaged" : "empty" };
  const mapped = Object.entries(plan.mapping).flatMap(([field, [column]]) => (column ? [[field, column.key]] : []));
  const table = {
    kind: plan.kind,
    columns: survey.lists.flatMap(({ columns }) => [...columns.keys()]),
    fields: Object.fromEntries(mapped),
    firstTime: firstTimesOf(plan)[0],
    isBurst: isBurst(firstTimesOf(plan)),
    isOneObject: format === "json" && plan.list.name === "" && plan.list.rows === 1,
    ownTime: format === "json" ? firstTimesOf(planOutcome(survey))[0] : undefined,
    obstacle: plan.obstacle?.about === "columns" ? plan.obstacle.problem : undefined,
  };
  return { format, table };
}

/** `format` is the one that the operator named, if any. */
export async function inspect(
  file: Log,
  { encoding, format, isProse }: { encoding?: string; format?: string; isProse?: boolean },
): Promise<Inspection> {
  try {
    const log = await readable(file, encoding);
    if (format) return await inspectLog(log, format);
    const name = plainName(log.path);
    if (YAML_FILE.test(name) || /\.json$/i.test(name)) {
      const text = await headTextOf(log, STATE_SAMPLED).catch(() => "");
      if (MAY_HOLD_JOBS.test(text) && stateIn(text, name).jobs.length > 0) return { hasJobs: true };
    }
    if (YAML_FILE.test(name)) return { refusal: "It declares no scheduled jobs." };
    return await (TEXT_FILE.test(name) || isProse ? inspectText(log) : inspectLog(log, undefined));
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    return { refusal: error.message };
  }
}
