import { z } from "zod";
import { Count, filledText, text } from "../fields";
import { SAMPLE_LIMITS as MOST } from "./terms";

const Path = filledText(MOST.pathLength);
const Moment = z.iso.datetime();

/** What an import keeps of a home besides its records, so that a review or a finder can read what no reader understands. */
export const HomeSample = z.object({
  source: filledText(1000).describe("The imported folder, as the list of imports calls it."),
  commits: z
    .array(z.object({ at: Moment, text: text(MOST.subjectLength), times: Count, paths: z.array(Path).max(3) }))
    .max(MOST.commits)
    .describe("The latest, newest first. Like subjects that follow each other on one day are one."),
  changed: z
    .array(z.object({ path: Path, days: Count, at: Moment }))
    .max(MOST.changed)
    .describe("On how many of those days each path changed, and when it last did."),
  sinceCode: z
    .object({ at: Moment, commits: Count, paths: z.array(Path).max(3), shareBefore: z.number().min(0).max(1) })
    .optional()
    .describe(
      "When a commit last changed code, how many have come since, the few paths that those keep changing, and the share of the earlier ones that changed code.",
    ),
  files: z
    .array(z.object({ path: Path, isIdentity: z.boolean(), at: Moment.nullable(), text: text(MOST.textLength) }))
    .max(MOST.identityFiles + MOST.changingFiles)
    .describe("The start and end of its identity files, and of those that change most."),
  plan: z
    .array(z.object({ pattern: Path, files: Count, isTaken: z.boolean(), why: text(200) }))
    .max(MOST.planLines)
    .describe("What the import took, and what it passed over that could be taken."),
});

export type HomeSample = z.output<typeof HomeSample>;
