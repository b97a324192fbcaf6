// What a model answers. None of it is believed until `mind/review/check.ts` has been through it.

import { z } from "zod";
import { storable } from "../fields";
import { MARKED_OUTCOMES, REVIEW_KINDS } from "./terms";

const Words = z.string().overwrite(storable);
const List = z.array(Words);

const PARTS = {
  findings: z.object({
    kind: z.enum(REVIEW_KINDS),
    quotes: List,
    phrases: List,
    text: Words,
    needsOperator: z.boolean(),
    lesson: Words,
  }),
  activities: z.object({ name: Words, phrases: List }),
  triggers: z.object({ name: Words, phrases: List }),
  outcomes: z.object({ name: z.enum(MARKED_OUTCOMES), phrases: List }),
  aims: z.object({ name: Words, quote: Words, phrases: List, served: z.boolean() }),
};

/** What an endpoint is held to. Strict ones want every field required. The bounds keep a small model from running on. */
export const AskedAnswer = z.object({
  assessment: z.string(),
  findings: z.array(PARTS.findings.extend({ quotes: List.max(4), phrases: List.max(4) })).max(4),
  activities: z.array(PARTS.activities.extend({ phrases: List.max(15) })).max(10),
  triggers: z.array(PARTS.triggers.extend({ phrases: List.max(15) })).max(5),
  outcomes: z.array(PARTS.outcomes.extend({ phrases: List.max(15) })).max(3),
  aims: z.array(PARTS.aims.extend({ phrases: List.max(20) })).max(7),
  take: List.max(5),
  skip: List.max(5),
});

function optional<Part extends z.ZodType>(part: Part): z.ZodDefault<z.ZodArray<Part>> {
  return z.array(part).max(100).default([]);
}

/** What is accepted. A model that cannot be held to a schema leaves out what it has nothing to say on. */
export const Answer = z.object({
  findings: z
    .array(
      PARTS.findings.extend({
        kind: PARTS.findings.shape.kind.catch("recurring"),
        quotes: optional(Words),
        phrases: optional(Words),
        needsOperator: z.boolean().default(false),
        lesson: Words.nullish(),
      }),
    )
    .max(100),
  activities: optional(PARTS.activities),
  triggers: optional(PARTS.triggers),
  outcomes: optional(PARTS.outcomes.extend({ name: Words })),
  aims: optional(PARTS.aims.extend({ served: z.boolean().default(false) })),
  take: optional(Words),
  skip: optional(Words),
});

export type Answer = z.output<typeof Answer>;
