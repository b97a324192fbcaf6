import { claudeCode } from "./claude-code";
import { codex } from "./codex";
import { type Format, type HarnessName, isHarness } from "./format-names";
import type { Entry, Log, TableOptions } from "./log";
import { openClaw } from "./openclaw";
import { readOtlp } from "./otlp";
import { pi } from "./pi";
import { readTable } from "./table";
import { type Checkpoint, type Harness, readTranscript } from "./transcript/read";

export const HARNESSES: Record<HarnessName, Harness> = { "claude-code": claudeCode, codex, openclaw: openClaw, pi };

export type ReadOptions = TableOptions & { from?: Checkpoint };

export function readLog(log: Log, format: Format, options: ReadOptions = {}): AsyncGenerator<Entry | Checkpoint> {
  if (isHarness(format)) return readTranscript(HARNESSES[format], log, options.from);
  return format === "otlp" ? readOtlp(log) : readTable(log, format, options);
}
