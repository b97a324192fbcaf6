import { z } from "zod";
import { Pulse } from "../agents/agent";
import { Count, Instant } from "../fields";
import { Choice } from "./choices";
import { SourceInput } from "./source";
import { IMPORTED_KINDS } from "./terms";

export const ImportInput = z.object({
  sources: z.array(SourceInput.shape.name).min(1).max(1000).describe("The files and folders that it reads."),
  choices: z.array(Choice).max(5000).default([]).describe("Remembered for as long as the import stands."),
});

export const ImportCounts = z.partialRecord(z.enum(IMPORTED_KINDS), Count);

export const Import = z.object({
  id: z.string(),
  at: Instant,
  sources: z.array(z.string()),
  created: ImportCounts,
  updated: ImportCounts,
  removed: ImportCounts.describe("Records that an earlier import had misread."),
  isBeingUndone: z.boolean(),
  finished: z.boolean().describe("False while it runs, and if it was cut short. Running it again finishes it."),
});

export const ImportsQuery = z.object({
  before: z.string().max(64).optional().describe("The `next` of an earlier page."),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

export const Imports = z.object({
  imports: z.array(Import).describe("The newest first."),
  next: z.string().nullable(),
});

export const Undone = z.object({
  removed: ImportCounts,
  restored: ImportCounts,
  kept: ImportCounts.describe("What it made, and a later import or the operator's hand also supplied."),
});

export const ImportMemory = Pulse.extend({
  undone: Count.describe("How many imports were taken back. When it rises, files must be read again."),
  unfinished: z.array(z.array(z.string())).describe("The sources of each import that is not finished."),
  timeZone: z.string(),
  choices: z.array(Choice).describe("Oldest first."),
  files: z.array(z.string()).describe("The files whose rows are remembered, the latest imported last."),
  lessonFiles: z.record(z.string(), z.string()).describe("For each file that holds lessons, a digest of them."),
  marks: z.array(z.string()).describe("The ids of the marks that are stored."),
  sessionDays: z
    .tuple([z.string(), z.string()])
    .nullable()
    .describe("The first and last date with a session that is no journal entry."),
});

export type ImportInput = z.output<typeof ImportInput>;
export type ImportCounts = z.output<typeof ImportCounts>;
export type Import = z.output<typeof Import>;
export type ImportsQuery = z.output<typeof ImportsQuery>;
export type Imports = z.output<typeof Imports>;
export type Undone = z.output<typeof Undone>;
export type ImportMemory = z.output<typeof ImportMemory>;
