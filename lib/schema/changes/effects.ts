import { z } from "zod";
import { Count, Figure } from "../fields";

const Side = z.object({ value: Figure, sessions: Count.describe("How many sessions it was measured on.") });

export const Effect = z.object({
  kind: z.enum(["results", "cost", "measure"]),
  key: z.string().nullable().describe("The activity or the measure. Null for all sessions."),
  label: z.string(),
  before: Side,
  after: Side,
  beyondChance: z.boolean(),
  note: z.string().optional().describe("What a change of mix did to the plain mean."),
});

export const Effects = z
  .array(Effect)
  .describe(
    "The share of sessions completed, the mean cost of a session at the later mix of activities, and the mean of each measure.",
  );

export type Effect = z.output<typeof Effect>;
