import { z } from "zod";
import { Count, Figure, Instant } from "../fields";
import { PeriodName } from "../figures/period";
import { DirectionInput } from "../gate/claims";
import { RowCount, RowsBehind } from "../records/rows-behind";
import { CONCERNS } from "./concerns";

export const Concern = z.enum(CONCERNS).describe("In order of importance. The first four need the operator.");

export const FindingKind = z.enum([
  "silence",
  "loosened",
  "source",
  "job",
  "recurring",
  "waiting",
  "rut",
  "correction",
  "lesson",
  "aim",
  "loop",
  "results",
  "cost",
  "change",
  "cause",
  "weakening",
  "dropped",
  "promise",
  "starved",
  "fixation",
  "never-done",
  "off-target",
  "shift",
  "stopped",
  "new-type",
  "wish-met",
  "streak",
  "self-rating",
  "fragmentation",
  "summary",
]);

export const NextStep = z.object({
  label: z.string(),
  page: z.string().describe("A path under the agent's page, such as `/sessions`."),
  query: z.record(z.string(), z.string()),
  count: RowCount,
  direction: DirectionInput.optional().describe("With this, the step is to add that direction."),
});

export const Quote = z.object({ text: z.string(), at: Instant });

export const Finding = z.object({
  id: z.string().describe("The same for as long as the finding lasts."),
  kind: FindingKind,
  concern: Concern,
  text: z.string(),
  quotes: z.array(Quote).describe("Its evidence as it was written, the latest first."),
  days: Count.nullable().describe("On how many days it was seen. Null for a figure of a whole period."),
  since: Instant.nullable().describe("When it was first seen."),
  cost: Figure.describe("What it cost in US dollars, where that is known."),
  rows: RowsBehind,
  next: NextStep,
  fromReview: z.boolean().describe("Whether a model proposed it. Its quotes and counts are checked by code."),
  lesson: z
    .object({ signature: z.string().nullable(), draft: z.string().nullable() })
    .nullable()
    .describe("Given if a lesson could end it: the error that it is about, and a sentence that a review proposed."),
});

export const Status = z.enum(["needs-you", "fine", "unknown"]);

export const Verdict = z.object({
  status: Status,
  doubt: z
    .object({ text: z.string(), next: NextStep })
    .nullable()
    .describe("With the status `unknown`: why it cannot tell, and the step that would let it."),
  lastHeard: Instant.nullable(),
  isCurrent: z.boolean().describe("False if it was last heard long ago. Its findings then say how things stood."),
});

export const Findings = Verdict.extend({
  findings: z.array(Finding).describe("The open ones, the most important first."),
  dismissed: z.array(Finding).describe("The open ones that were put away."),
});

export const FindingPatch = z.strictObject({ dismissed: z.boolean() });
export const FindingQuery = z.object({
  period: PeriodName.optional().describe("The period whose overview gave the finding, if not the default one."),
});

export type Concern = z.output<typeof Concern>;
export type FindingKind = z.output<typeof FindingKind>;
export type NextStep = z.output<typeof NextStep>;
export type Quote = z.output<typeof Quote>;
export type Finding = z.output<typeof Finding>;
export type Status = z.output<typeof Status>;
export type Verdict = z.output<typeof Verdict>;
export type Findings = z.output<typeof Findings>;
