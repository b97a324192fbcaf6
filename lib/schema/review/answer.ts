// What a model answers. None of it is believed until `mind/review/check.ts` has been through it.

import { z } from "zod";
import { storable } from "../fields";
import { MARKED_OUTCOMES, REVIEW_KINDS } from "./terms";

const Words = z.string().overwrite(storable).max(10_000);

function list(most: number, length: number): z.ZodArray<z.ZodString> {
  return z.array(z.string().max(length)).max(most);
}

const Label = z.string().max(40);

/** What an endpoint is held to. Strict ones want every field required. The bounds keep a small model from running on. */
export const AskedAnswer = z.object({
  assessment: z.string().max(1200),
  findings: z
    .array(
      z.object({
        kind: z.enum(REVIEW_KINDS),
        quotes: list(3, 300),
        phrases: list(3, 80),
        text: z.string().max(400),
        needsOperator: z.boolean(),
        lesson: z.string().max(300),
      }),
    )
    .max(3),
  activities: z.array(z.object({ name: Label, phrases: list(15, 40) })).max(8),
  triggers: z.array(z.object({ name: Label, phrases: list(15, 40) })).max(4),
  outcomes: z.array(z.object({ name: z.enum(MARKED_OUTCOMES), phrases: list(15, 40) })).max(3),
  aims: z
    .array(z.object({ name: Label, quote: z.string().max(300), phrases: list(20, 40), served: z.boolean() }))
    .max(6),
  take: list(5, 200),
  skip: list(5, 200),
});

function optional<Part extends z.ZodType>(part: Part): z.ZodDefault<z.ZodArray<Part>> {
  return z.array(part).max(100).default([]);
}

const Marks = z.object({ name: Words, phrases: optional(Words) });

/** What is accepted. A model that cannot be held to a schema leaves out what it has nothing to say on. */
export const Answer = z.object({
  findings: z
    .array(
      z.object({
        kind: z.enum(REVIEW_KINDS).catch("recurring"),
        quotes: optional(Words),
        phrases: optional(Words),
        text: Words,
        needsOperator: z.boolean().default(false),
        lesson: Words.nullish(),
      }),
    )
    .max(100),
  activities: optional(Marks),
  triggers: optional(Marks),
  outcomes: optional(Marks),
  aims: optional(Marks.extend({ quote: Words, served: z.boolean().default(false) })),
  take: optional(Words),
  skip: optional(Words),
});

export type Answer = z.output<typeof Answer>;
