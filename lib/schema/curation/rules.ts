import { z } from "zod";
import { Count, Instant, Name, RecordId } from "../fields";
import { WishFigures } from "../figures/mind";
import { Ghost } from "../ghosts/ghosts";
import { LIMITS } from "../limits";
import { NAME_KINDS } from "../names/keys";
import { NameRef } from "../records/rows";

export const NameRow = NameRef.extend({
  kind: z.enum(NAME_KINDS),
  spelling: z.string().describe("As first sent."),
  mergedInto: z.string().nullable(),
  archived: z.boolean(),
  group: z.string().nullable(),
  linkedSkill: z.string().nullable(),
});

export const NamePatch = z.object({
  kind: z.enum(NAME_KINDS),
  key: Name,
  label: Name.nullish().describe("A new name to show."),
  mergedInto: Name.nullish().describe("Another name of the same kind, under which this one then counts."),
  archived: z.boolean().optional().describe("Retires a type or trigger, or dismisses a wish."),
  group: Name.nullish().describe("For a skill or wish."),
  linkedSkill: Name.nullish().describe("For a wish: the skill that meets it."),
});

export const WishInput = z.object({
  wish: Name,
  reflectionIds: z.array(RecordId).max(LIMITS.batchRecords).default([]).describe("Reflections that voice it."),
});

export const WishSuggestion = z.object({
  wish: z.string(),
  from: z.enum(["wording", "missing-tool", "unanswered"]),
  count: Count,
  example: z.string().nullable(),
  lastAt: Instant,
  reflectionIds: z.array(z.string()),
});

export const Wishlist = z.object({
  wishes: z.array(WishFigures),
  ghosts: z.array(Ghost),
  suggestions: z.array(WishSuggestion),
});

export const TypeRule = z.object({
  type: Name,
  field: z
    .enum(["tools", "topics", "project", "wake", "summary", "notes"])
    .describe("`notes` is the summary, the last words and the reflections."),
  words: z.array(Name).min(1).max(100).describe("Any of these, in any letter case; `*` stands for anything."),
  minShare: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe("For tools and topics: the least share of the session's calls."),
});

export const TypeRules = z.object({ rules: z.array(TypeRule).max(100).describe("The first that matches wins.") });
export const TypePreset = z.enum(["coding", "assistant", "journal"]);

export const TypeRulePreview = z.object({
  sessions: Count.describe("Sessions with no declared or manual type."),
  typed: Count.describe("How many of them the rules give a type."),
  changes: z.array(z.object({ from: z.string().nullable(), to: z.string().nullable(), count: Count })),
});

export type NameRow = z.output<typeof NameRow>;
export type NamePatch = z.output<typeof NamePatch>;
export type WishInput = z.output<typeof WishInput>;
export type WishSuggestion = z.output<typeof WishSuggestion>;
export type Wishlist = z.output<typeof Wishlist>;
export type TypeRule = z.output<typeof TypeRule>;
export type TypePreset = z.output<typeof TypePreset>;
export type TypeRulePreview = z.output<typeof TypeRulePreview>;
