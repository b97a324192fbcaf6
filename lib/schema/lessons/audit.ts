import { z } from "zod";
import { Count, filledText, Instant } from "../fields";
import { Quote } from "../findings/finding";
import { LESSON_LIMITS } from "./terms";

export const DatedBy = z
  .enum(["git", "itself", "import"])
  .describe("By the commit that wrote it, by a date that it gives, or by the import that first found it.");

/** All the lessons that an import found in one file. */
export const WrittenFile = z.object({
  file: filledText(500),
  lessons: z
    .array(
      z.object({
        id: filledText(40),
        text: filledText(LESSON_LIMITS.textLength).nullable(),
        at: z.iso.datetime().nullable(),
        datedBy: DatedBy,
      }),
    )
    .max(LESSON_LIMITS.written),
});

export const Observation = z.object({
  text: z.string().describe("The lesson, as it is written."),
  file: z.string(),
  at: Instant,
  datedBy: DatedBy,
  note: z.string().describe("What was observed. It says nothing of cause."),
  quotes: z.array(Quote).describe("The evidence, the latest first."),
});

const Observations = z.object({ count: Count, lessons: z.array(Observation).describe("The clearest few.") });

export const Audit = z.object({
  lessons: Count.describe("How many were read."),
  files: Count,
  keptHappening: Observations,
  rewritten: Observations,
  noOccasion: Observations,
});

export type DatedBy = z.output<typeof DatedBy>;
export type WrittenFile = z.output<typeof WrittenFile>;
export type Observation = z.output<typeof Observation>;
export type Audit = z.output<typeof Audit>;
