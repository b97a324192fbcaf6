import { counted } from "../../common/words";
import type { ReadOptions } from "../format";
import type { Layout } from "../layout";
import { type Entry, type Log, type Notice, UnreadableLog } from "../log";
import { readCsvRows } from "./csv-rows";
import { readJsonLinesRows } from "./json-lines-rows";
import { readJsonRows } from "./json-rows";
import { type Plan, planTable } from "./plan";
import { readRows } from "./read-rows";
import type { RowReader } from "./rows";
import { type Survey, surveyTable } from "./survey";

export const ROW_READERS = {
  csv: readCsvRows,
  json: readJsonRows,
  jsonl: readJsonLinesRows,
} satisfies Record<Layout, RowReader>;

export function whyNoRows({ firstDamage: damage }: Survey): string {
  return damage ? `No row can be read. Line ${damage.line}: ${damage.reason}` : "The file has no rows.";
}

function noticesOf({ lists }: Survey, { list, kind, mapping }: Plan): Notice[] {
  const messages = lists
    .filter((other) => other !== list && other.name !== "")
    .map(
      ({ name, rows }) => `The list "${name}" (${counted(rows, "row")}) was not read. --as picks a list by its name.`,
    );
  const mapped = Object.entries(mapping).filter(([, columns]) => columns.length > 0);
  const pairs = mapped.map(([field, columns]) => `${field}=${columns.map(({ name }) => name).join("+")}`);
  messages.push(`Read as ${kind}, with ${pairs.join(", ")}.`);
  if (kind === "attempts" && !mapping.outcome?.length) {
    messages.push("No column gives the outcome, so every call is unknown. Name one with --map outcome=COLUMN.");
  }
  if (kind === "sessions" && !mapping.type?.length) {
    messages.push("No column gives the activity. If there is one, name it with --map type=COLUMN.");
  }
  return messages.map((message) => ({ kind: "notice", message }));
}

/** Reads a log that an agent keeps itself, one record to a row. */
export async function* readTable(log: Log, format: Layout, options: ReadOptions): AsyncGenerator<Entry> {
  const survey = await surveyTable(log, ROW_READERS[format]);
  const plan = planTable(survey, options);
  if (!plan) throw new UnreadableLog(whyNoRows(survey));
  if (plan.obstacle) throw new UnreadableLog(`${plan.obstacle.problem} Settle it with ${plan.obstacle.flag}.`);
  yield* noticesOf(survey, plan);
  const isCorrected = options.as !== undefined || options.map !== undefined;
  // The file may have been imported before it was corrected, under the ids of that reading.
  const guessed = isCorrected ? planTable({ lists: [plan.list] }, { dateOrder: plan.dateOrder }) : undefined;
  yield* readRows(() => ROW_READERS[format](log), plan, { ...options, guessed });
}
