import type { ExportHeader } from "../schema/transfer";
import { HARNESSES } from ".";
import { parseJsonLine } from "./bytes/json-line";
import { type Format, HARNESS_NAMES } from "./format-names";
import type { JsonObject } from "./json";
import { firstLines, layoutOf, openingOf } from "./layout";
import { type Log, UnreadableLog } from "./log";
import { holdsTraces, isProtobufFile } from "./otlp";

/** Spelled out, because importing the schema would bring zod into the upload page. */
const EXPORT_FORMAT: ExportHeader["format"] = "mindpage-export";

export type Recognised = Format | typeof EXPORT_FORMAT;

const NOT_LOGS: [RegExp, string][] = [
  [/^\s{0,4000}$/, "The file is empty."],
  [/^PK\p{Cc}/u, "This is a workbook or a zip archive. Save the sheet as CSV, or unpack the archive."],
  [/^SQLite format 3/, "This is a database. `mindpage import` reads OpenClaw's, named openclaw-agent.sqlite."],
];

function formatOfLine(line: JsonObject, path: string): Recognised | undefined {
  if (line.format === EXPORT_FORMAT) return EXPORT_FORMAT;
  if ("resourceSpans" in line) return "otlp";
  return HARNESS_NAMES.find((name) => HARNESSES[name].recognises(line, path));
}

/** Judges by the first lines, so that neither a file's name nor one damaged line decides. */
export async function recognise(log: Log): Promise<Recognised> {
  if (isProtobufFile(log.path)) return "otlp";
  let isPiLike = false;
  for await (const line of firstLines(log)) {
    const parsed = parseJsonLine(line);
    const format = parsed.kind === "object" ? formatOfLine(parsed.value, log.path) : undefined;
    // OpenClaw writes pi's format, and may only give itself away on a later line.
    if (format === "pi") isPiLike = true;
    else if (format) return format;
  }
  if (isPiLike) return "pi";

  const opening = await openingOf(log);
  const refusal = NOT_LOGS.find(([pattern]) => pattern.test(opening));
  if (refusal) throw new UnreadableLog(refusal[1]);
  return holdsTraces(opening) ? "otlp" : layoutOf(log);
}
