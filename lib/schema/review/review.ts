import { z } from "zod";
import { Count, filledText, Instant, Name } from "../fields";
import { Answer } from "./answer";
import { LEAST_CONTEXT, MARKED_OUTCOMES, REVIEW_KINDS, REVIEWERS } from "./terms";

const Phrases = z.array(Name).max(100);
const Marks = z.object({ name: Name, phrases: Phrases });
const Quote = z.object({
  text: z.string(),
  at: Instant,
  path: z.string().nullable().describe("Its file. Null for a record or a commit."),
});

/** An answer once it is checked, as it is stored. */
export const Proposals = z.object({
  heardAt: z.number().describe("The agent's latest record at the time."),
  findings: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(REVIEW_KINDS),
      text: z.string(),
      needsOperator: z.boolean(),
      quotes: z.array(Quote),
      phrases: z.array(z.string()),
      followsFiles: z.boolean().describe("Whether only the home's files show that it is current."),
      lesson: z.string().nullable(),
    }),
  ),
  activities: z.array(Marks),
  triggers: z.array(Marks),
  outcomes: z.array(z.object({ name: z.enum(MARKED_OUTCOMES), phrases: Phrases })),
  aims: z.array(Marks.extend({ quote: Quote, seemsServed: z.boolean() })),
  take: z.array(z.object({ source: z.string(), pattern: z.string() })),
  skip: z.array(z.object({ source: z.string(), pattern: z.string() })),
  dropped: z.object({ findings: Count, quotes: Count, aims: Count }),
});

/** Where some phrases were seen. Of the ids, only the latest are kept. */
export const Sightings = z.object({
  days: z.array(z.string()),
  firstAt: z.number().nullable(),
  lastAt: z.number().nullable(),
  sessions: Count,
  sessionIds: z.array(z.string()),
  entryIds: z.array(z.string()),
  types: z.array(z.tuple([z.string().nullable(), Count])),
});

/** The sightings in the records before `until`, as they were at `at`, in the order of the proposals. */
export const Counts = z.object({
  at: z.number(),
  revision: Count,
  until: z.number(),
  findings: z.array(Sightings),
  aims: z.array(Sightings),
});

export const Reviewer = z
  .enum(REVIEWERS)
  .describe("The server's model endpoint, or a harness on the server's machine.");
const ContextSize = z.coerce
  .number()
  .int()
  .min(LEAST_CONTEXT, `must be at least ${LEAST_CONTEXT} tokens`)
  .describe("The model's context, in tokens.");

export const RequestQuery = z.object({ with: Reviewer.optional(), context: ContextSize.optional() });

export const ReviewRequest = z.object({
  instructions: z.string(),
  excerpt: z.string(),
  parts: z.array(z.object({ title: z.string(), characters: Count })),
  characters: Count,
  tokens: Count.describe("An estimate."),
});

export const ReviewInput = z.object({ model: filledText(200).describe("Who answered."), answer: Answer });
export const RunInput = z.object({ with: Reviewer, context: ContextSize.optional() });
export const RepeatInput = z.object({ with: Reviewer.nullable().describe("Null ends the weekly review.") });

const Share = z.object({ key: z.string().nullable(), label: z.string(), sessions: Count });

export const Aim = Marks.extend({
  key: z.string().describe("Dismiss it as the wish with this key."),
  quote: Quote,
  sessions: Count.describe("Those that served it, over all history."),
  state: z.enum(["served", "ghost", "unclear"]).describe("`unclear` if the model saw work on it, and code found none."),
  activities: z.array(Share),
  isDirection: z.boolean(),
});

export const ReviewedFinding = z.object({
  id: z.string().describe("Its id in the one list."),
  kind: z.enum(REVIEW_KINDS),
  text: z.string(),
  state: z.enum(["needs-you", "watch", "recovered"]),
  quotes: z.array(z.object({ text: z.string(), at: Instant })),
  phrases: z.array(z.string()),
  days: Count,
  sessions: Count,
  lesson: z.string().nullable(),
});

export const Review = Proposals.pick({ activities: true, triggers: true, outcomes: true, dropped: true }).extend({
  at: Instant,
  model: z.string(),
  findings: z.array(ReviewedFinding),
  aims: z.array(Aim),
  does: z.array(Share).describe("The activities of all its sessions, the most first."),
  isAccepted: z.boolean(),
  corrections: z.array(z.string()).describe("Commands that would correct the import's plan."),
});

export const ReviewState = z.object({
  review: Review.nullable(),
  hasRules: z.boolean().describe("Whether any review's rules are in force."),
  reviewers: z.array(z.object({ name: Reviewer, recipient: z.string() })).describe("Those that this server can use."),
  runningSince: Instant.nullable(),
  failure: z.string().nullable(),
  weekly: z.object({ with: Reviewer, dueAt: Instant }).nullable(),
});

const Effect = z.object({ name: z.string(), sessions: Count });

export const RulesPreview = z.object({
  sessions: Count,
  activities: z.array(Effect).describe("Sessions that would get each. A declared or manual value always stays."),
  triggers: z.array(Effect),
  outcomes: z.array(Effect),
});

export type Proposals = z.output<typeof Proposals>;
export type Sightings = z.output<typeof Sightings>;
export type Counts = z.output<typeof Counts>;
export type RequestQuery = z.output<typeof RequestQuery>;
export type ReviewRequest = z.output<typeof ReviewRequest>;
export type ReviewInput = z.output<typeof ReviewInput>;
export type RunInput = z.output<typeof RunInput>;
export type Aim = z.output<typeof Aim>;
export type ReviewedFinding = z.output<typeof ReviewedFinding>;
export type Review = z.output<typeof Review>;
export type ReviewState = z.output<typeof ReviewState>;
export type RulesPreview = z.output<typeof RulesPreview>;
