import { LIMITS } from "../../schema/limits";
import type { UsageInput } from "../../schema/records/inputs";
import { safeJobName, troubleIn } from "../history/scheduler";
import { clip } from "../privacy";
import { callInRow } from "./calls";
import { JOB } from "./columns";
import type { Fields } from "./fields";
import type { Plan } from "./plan";
import { type Cells, numberIn, textOf } from "./rows";
import { timeAfter } from "./times";

/** A row as the API takes it. A session's tokens are a record of their own. */
export type RowRecords = { record: Fields; usage?: UsageInput; errorLine?: string };

const UNNAMED_MODEL = "unknown";

function measuresIn(cells: Cells, { measures }: Plan): Record<string, number> | undefined {
  const filled = measures.flatMap(({ key, name }) => {
    const amount = numberIn(textOf(cells.get(key)));
    return amount === undefined ? [] : [[clip(name, LIMITS.nameLength), amount]];
  });
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/** A scheduler's row names its job, which is then its activity unless a column for that says otherwise. */
function runIn({ type, outcome }: Fields, cells: Cells, { mapping }: Plan, jobNames: Record<string, string>): Fields {
  const named = JOB.map((key) => textOf(cells.get(key))).find(Boolean);
  const trouble = named || outcome === "failed" ? troubleIn(Object.fromEntries(cells), outcome === "failed") : {};
  const job =
    named && clip(safeJobName(Object.hasOwn(jobNames, named) ? String(jobNames[named]) : named), LIMITS.nameLength);
  const isEvent = type === undefined || mapping.type?.[0]?.key === "action";
  return Object.fromEntries(
    Object.entries({ ...trouble, job, type: isEvent ? job : undefined }).filter(([, value]) => value !== undefined),
  );
}

function sessionOf(fields: Fields, cells: Cells, plan: Plan, jobNames: Record<string, string>): RowRecords {
  const { duration, inputTokens, outputTokens: output, cacheRead, cacheWrite, cost, ...record } = fields;
  if (typeof duration === "number") record.endedAt ??= timeAfter(String(record.startedAt), duration);
  Object.assign(record, runIn(record, cells, plan, jobNames));
  const measures = measuresIn(cells, plan);
  if (measures) record.measures = measures;
  if ([inputTokens, output, cacheRead, cacheWrite, cost].every((amount) => amount === undefined)) return { record };

  // Logs that call a count "cached" follow OpenAI, whose input includes it. Ours leaves it out.
  const includesCache = plan.mapping.cacheRead?.[0]?.key.includes("cached") && Number(inputTokens) >= Number(cacheRead);
  const input = includesCache ? Number(inputTokens) - Number(cacheRead) : inputTokens;
  const usage = {
    at: record.startedAt,
    model: record.model ?? UNNAMED_MODEL,
    input,
    output,
    cacheRead,
    cacheWrite,
    cost,
  };
  return { record, usage: usage as UsageInput };
}

function attemptOf({ duration, command, ...record }: Fields, cells: Cells, plan: Plan): RowRecords {
  if (duration !== undefined) record.durationMs = duration;
  if (command !== undefined) record.topic ??= command;
  const { errorLine, ...call } = callInRow(record, cells, plan);
  for (const [field, value] of Object.entries(call)) if (value !== undefined) record[field] ??= value;
  return { record, errorLine };
}

export function recordsOf(fields: Fields, cells: Cells, plan: Plan, jobNames = {}): RowRecords {
  if (plan.kind === "sessions") return sessionOf(fields, cells, plan, jobNames);
  return plan.kind === "attempts" ? attemptOf(fields, cells, plan) : { record: fields };
}
