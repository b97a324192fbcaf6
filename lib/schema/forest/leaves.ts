import { z } from "zod";
import { Count, Instant, Name, storable, text } from "../fields";
import { SkillFigures, WishFigures } from "../figures/mind";
import { FOREST_LIMITS, LEAF_KINDS } from "./terms";

const { slugLength, contentLength, branchDepth, branchNameLength, batchLeaves } = FOREST_LIMITS;
const SLUG = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u;

export const Hash = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash: 64 lower-case hexadecimal digits");

const LeafSlug = z
  .string()
  .refine(
    (slug) => SLUG.test(slug) && slug === slug.toLowerCase() && slug.length <= slugLength,
    `must be 1 to ${slugLength} lower-case letters, digits, dots, dashes or underscores, starting with a letter or digit`,
  );

function tidyPath(path: string): string {
  const names = path.split("/").map((name) => name.trim());
  return names.filter(Boolean).join("/");
}

export const Branch = text(2000)
  .overwrite(tidyPath)
  .refine((path) => path.split("/").length <= branchDepth, `is deeper than ${branchDepth} levels; use a shorter path`)
  .refine(
    (path) => path.split("/").every((name) => name.length <= branchNameLength),
    `has a name longer than ${branchNameLength} characters; shorten it`,
  )
  .describe("A path such as science/sea.");

const Kind = z.enum(LEAF_KINDS, "must be tool, verb or noun");

const leafFields = {
  kind: Kind,
  branch: Branch.nullish(),
  title: Name.nullish().describe("By default the skill's name, or else the slug."),
  content: z
    .string()
    .overwrite(storable)
    .max(contentLength, `is longer than ${contentLength} characters; split it into several leaves`)
    .nullish()
    .describe("A noun's knowledge, as Markdown or plain text. For a verb or a tool, what it is for."),
  skill: Name.nullish().describe("The tool, skill or ability whose calls grade it. A verb's is by default its title."),
};

const nounHasContent = z.refine<{ kind: string; content?: string | null }>(
  ({ kind, content }) => kind !== "noun" || Boolean(content?.trim()),
  { path: ["content"], error: "is required for a noun; send the knowledge that it holds" },
);

export const LeafInput = z.object(leafFields).check(nounHasContent);
export const NamedLeafInput = z.object({ slug: LeafSlug, ...leafFields }).check(nounHasContent);

export const LeafBatch = z.object({
  leaves: z.array(NamedLeafInput).max(batchLeaves, `are more than ${batchLeaves}; send them in several batches`),
});

export const LeafSource = z
  .object({
    slug: z.string(),
    kind: Kind,
    branch: z.string(),
    title: z.string(),
    skill: z.string().nullable(),
    content: z.string().nullable(),
  })
  .describe("Everything that a leaf's hash covers.");

export const Leaf = LeafSource.extend({ hash: Hash, graftedAt: Instant });

export const ForestLeaf = Leaf.omit({ content: true }).extend({
  evidence: SkillFigures.pick({ ok: true, failed: true, strength: true, high: true })
    .extend({ ability: z.string().optional().describe("The ability whose tries these are, if they are no tool's.") })
    .optional()
    .describe("The calls of its tool, skill or ability, over all time."),
});

export const MetWish = z.object({ wishKey: z.string(), leaf: z.string(), title: z.string(), graftedAt: Instant });

export const Forest = z.object({
  root: Hash.describe("The Merkle root. It depends on the leaves alone."),
  leaves: z.array(ForestLeaf),
  wishes: z
    .array(WishFigures.pick({ key: true, label: true, group: true, mentions: true, state: true }))
    .describe("Wishes that are not acquired, and that no leaf meets."),
  metWishes: z.array(MetWish.extend({ wish: z.string() })),
  adoptable: z.array(z.string()).describe("What the portrait shows, and no leaf is tied to."),
});

export const Grafted = z.object({ created: Count, updated: Count, unchanged: Count });
export const Pruned = z.object({ pruned: Count });

export const ForestEvent = z.object({
  at: Instant,
  action: z.enum(["graft", "replace", "prune"]),
  leaf: z.string(),
  hash: Hash,
});

export const ForestHistory = z.object({
  events: z.array(ForestEvent).describe("The latest, newest first."),
  edits: z
    .array(ForestEvent.pick({ at: true, action: true }).extend({ count: Count, leaves: z.array(z.string()) }))
    .describe("The latest edits, newest first, each with its first few leaves."),
  weeks: z.array(z.object({ firstDay: z.string(), grafted: Count, pruned: Count })),
});

export type LeafInput = z.output<typeof LeafInput>;
export type NamedLeafInput = z.output<typeof NamedLeafInput>;
export type LeafSource = z.output<typeof LeafSource>;
export type Leaf = z.output<typeof Leaf>;
export type ForestLeaf = z.output<typeof ForestLeaf>;
export type MetWish = z.output<typeof MetWish>;
export type Forest = z.output<typeof Forest>;
export type Grafted = z.output<typeof Grafted>;
export type Pruned = z.output<typeof Pruned>;
export type ForestEvent = z.output<typeof ForestEvent>;
export type ForestHistory = z.output<typeof ForestHistory>;
