import { Command, InvalidArgumentError, Option } from "commander";
import { FILE_ROLES } from "../../schema/imports/terms";
import { RECORD_KINDS } from "../../schema/records/outcomes";
import type { ImportsOptions } from "../import/list";
import type { ImportOptions } from "../import/options";

function addMapping(pair: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, column] = /^\s*(\w+)\s*=(.*)$/s.exec(pair) ?? [];
  if (field === undefined || column === undefined) {
    throw new InvalidArgumentError("Write it as FIELD=COLUMN, such as type=category.");
  }
  return { ...earlier, [field]: column.trim() };
}

function addTake(rule: string, earlier: ImportOptions["take"] = []): ImportOptions["take"] {
  const [, pattern = "", role = "auto"] = /^(.*?)(?:=(\w+))?$/s.exec(rule) ?? [];
  const take = FILE_ROLES.find((known) => known === role);
  if (!take || !pattern)
    throw new InvalidArgumentError(`Write it as PATTERN or PATTERN=ROLE. The roles are ${FILE_ROLES.join(", ")}.`);
  return [...earlier, { pattern: pattern.replace(/^\.\//, "/"), take }];
}

function addSkip(pattern: string, earlier: string[] = []): string[] {
  return [...earlier, pattern.replace(/^\.\//, "/")];
}

function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Name an encoding such as windows-1252, shift_jis, gbk or utf-16le.");
  }
}

function parseDate(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError("Give a date such as 2026-03-01.");
}

export function importsCommand(): Command {
  const undo = new Command("undo")
    .description("take an import back: remove what it made, and restore what it overwrote")
    .argument("<id>", "as `mindpage imports` lists it")
    .configureHelp({ showGlobalOptions: true })
    .action(async (id: string) => (await import("../import/list")).undoImport(id, undo.optsWithGlobals()));
  return new Command("imports")
    .description("list an agent's imports, the newest first")
    .option("--agent <slug>", "the agent")
    .option("--limit <count>", "how many to list")
    .option("--json", "print the API's answer")
    .option("--data-dir <folder>", "the data folder of the server on this machine")
    .addCommand(undo)
    .action(async (options: ImportsOptions) => (await import("../import/list")).printImports(options));
}

export function importCommand(): Command {
  return new Command("import")
    .description("read an agent's folder or logs once; with no path, look in the usual places")
    .argument("[path...]", "files or folders")
    .option("--agent <slug>", "the agent they belong to, which is created if it is missing")
    .option("--format <format>", "skip recognising the format: claude-code, otlp, csv…")
    .addOption(new Option("--as <kind>", "what the rows of a table are").choices(RECORD_KINDS))
    .option("--map <field=column>", "take a field from a column or a nested path; may be repeated", addMapping)
    .addOption(new Option("--date-order <order>", "how to read 01/02/2026").choices(["day-first", "month-first"]))
    .addOption(new Option("--decimal <mark>", "how to read 1.500").choices(["point", "comma"]))
    .option("--encoding <label>", "of text that is not UTF-8, such as windows-1252", parseEncoding)
    .option("--day-one <date>", 'the date of a journal\'s "Day 1"', parseDate)
    .option("--keep-errors", "keep one short, redacted line of each error")
    .option("--no-keep-errors", "stop keeping them, and remove those of these files")
    .option("--take <pattern[=role]>", "take files that were passed over or misjudged; may be repeated", addTake)
    .option("--skip <pattern>", "leave files out, named as in .gitignore; may be repeated", addSkip)
    .addOption(new Option("--dry-run", "show the plan and what it would read, but send nothing").conflicts("watch"))
    .option("--watch", "follow them from here, for a server on another machine; on its own, use serve")
    .option("--reread", "read files again even if they are unchanged")
    .option("--strict", "exit with 1 if anything was rejected")
    .option("-y, --yes", "with no path, import what is found without asking")
    .option("--json", "print the report as JSON")
    .option("--data-dir <dir>", "the server's data folder")
    .action(async (paths: string[], options: ImportOptions): Promise<void> => {
      const { runImport } = await import("../import/run");
      process.exitCode = (await runImport(paths, options)) ? 0 : 1;
    });
}
