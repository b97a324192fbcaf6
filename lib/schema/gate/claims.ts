import { z } from "zod";
import { GateRules } from "../agents/agent";
import { Count, Flag, filledText, Instant, Name, RecordId, Time, text } from "../fields";
import { LIMITS } from "../limits";
import { NameRef } from "../records/rows";
import { Breach } from "./breach";

const DIRECTION_LENGTH = 300;
const YEAR_IN_HOURS = 8760;
const label = text(LIMITS.nameLength).nullish();
const allowed = z.array(z.string()).describe("The types that the rules allow now, the most needed first.");

export const ClaimVerdict = z
  .enum(["granted", "refused", "watched", "request", "focus"])
  .describe("`watched` would have been refused under `enforce`; `request` and `focus` passed by an exemption.");

export const DirectionInput = z.object({ type: Name, text: filledText(DIRECTION_LENGTH) });
export const Offer = z.object({ id: z.string(), type: z.string(), text: z.string() });
export const Direction = Offer.extend({ byAgent: z.boolean(), usedAt: Instant.nullable() });

export const ClaimInput = z.object({
  id: RecordId.nullish().describe("The session's id. Sending the same claim again gets the same answer."),
  type: Name.describe("The activity."),
  trigger: label.describe("The motive: curiosity, rotation, or `request` if a person asked."),
  wake: label.describe("The mechanism: cron, heartbeat, user…"),
  project: label,
  job: label.describe("The scheduled job that the session is one of."),
  direction: RecordId.nullish().describe("The id of the direction it takes. By default, the least recently used."),
});

export const Grant = z.object({
  id: z.string().describe("The session that has begun."),
  type: z.string(),
  startedAt: Instant,
  verdict: ClaimVerdict,
  breach: Breach.nullable().describe("The rule that it broke, if it passed all the same."),
  direction: Offer.nullable(),
});

export const Refusal = z.object({ rule: Breach.shape.rule, allowed, directions: z.array(Offer) });

export const ClaimStatus = z.object({
  mode: GateRules.shape.mode,
  claim: Grant.nullable(),
  allowed,
});

export const BriefingQuery = z.object({
  person: RecordId.optional().describe("Adds the notes on this person."),
  session: RecordId.optional().describe(
    "The session that it is for, claimed or not. Lessons on trial need this, and which it got is recorded.",
  ),
  project: Name.optional().describe(
    "Where the session works, for lessons that apply only there. By default, as claimed.",
  ),
  job: Name.optional().describe("The same for a scheduled job."),
  quiet: Flag.optional().describe("Give only lessons and notes, unless the operator steers this agent's activities."),
  figures: Flag.optional().describe("Give counts and shares, where there would be words alone."),
});

export const Briefing = ClaimStatus.extend({
  owed: z.array(z.string()).describe("The types that are behind their floor or target."),
  directions: z.array(Offer),
  lessons: z.array(z.object({ id: z.string(), text: z.string() })).describe("Those that the text holds."),
  steered: z
    .boolean()
    .describe(
      "Whether it has claimed, or the operator has named its activities, given directions or enforced its gate.",
    ),
  text: z.string().describe("For the start of the prompt. With `quiet`, it is empty if there is nothing to say."),
});

export const FocusInput = z
  .object({
    type: Name.optional(),
    project: Name.optional(),
    hours: z.number().positive().max(YEAR_IN_HOURS).optional(),
    until: Time.optional(),
  })
  .refine(({ type, project }) => !type !== !project, "give either `type` or `project`")
  .refine(({ hours, until }) => !hours !== !until, "give either `hours` or `until`");

export const Focus = z.object({
  id: z.string(),
  type: NameRef.nullable(),
  project: z.string().nullable(),
  until: Instant,
});

export const Decision = z.object({
  at: Instant,
  sessionId: z.string(),
  type: NameRef,
  trigger: z.string().nullable(),
  verdict: ClaimVerdict,
  breach: Breach.nullable(),
  steered: z.boolean(),
  offered: z.array(z.string()).describe("The types that a refusal offered instead."),
  looksLike: NameRef.nullable().describe("The inferred type, where it disagrees with the claim."),
});

export const DecisionQuery = z.object({
  verdict: ClaimVerdict.optional(),
  before: z.iso.datetime("must be the `next` of an earlier page").optional(),
  limit: z.coerce.number().int().min(1).max(500).default(12),
});

const SessionBrief = z.object({ id: z.string(), at: Instant, type: NameRef });

export const GateState = z.object({
  rules: GateRules,
  types: z
    .array(
      NameRef.extend({
        floor: z.number().nullable(),
        quota: Count.describe("The floor as sessions in the window."),
        inWindow: Count,
        breach: Breach.nullable().describe("Why a claim would be refused now."),
      }),
    )
    .describe("In the order of arrival."),
  next: NameRef.nullable().describe("The briefing's first suggestion."),
  recent: z.array(SessionBrief).describe("The latest sessions as the gate counts them, oldest first."),
  strayTypes: z.array(NameRef).describe("Types that records brought in under `enforce`, which cannot be claimed."),
  conflict: z.string().nullable().describe("Why the rules cannot all hold, if a change to the types has made it so."),
  focuses: z.array(Focus),
  month: z.object({
    verdicts: z.record(ClaimVerdict, Count),
    steered: Count,
    mismatches: Count.describe("Sessions whose declared type disagrees with the inferred one."),
  }),
  mismatches: z.array(SessionBrief.extend({ looksLike: NameRef, reason: z.string() })).describe("The latest few."),
});

export const BacktestInput = z.object({
  rules: GateRules.partial().optional().describe("Changes to the saved rules."),
  floors: z
    .array(z.object({ key: Name, floor: z.number().min(0).max(100).nullable() }))
    .max(500)
    .default([]),
});

export const Backtest = z.object({
  conflict: z.string().nullable().describe("Why these rules could not be saved."),
  from: Instant.nullable(),
  to: Instant.nullable(),
  sessions: Count.describe("The typed sessions in the thirty days up to the latest."),
  partial: z.boolean().describe("Whether those were too many, so that only the latest were judged."),
  refused: Count,
  byRule: z.partialRecord(Breach.shape.rule, Count),
  examples: z.array(SessionBrief.extend({ breach: Breach })).describe("The latest few."),
});

export type ClaimVerdict = z.output<typeof ClaimVerdict>;
export type DirectionInput = z.output<typeof DirectionInput>;
export type Offer = z.output<typeof Offer>;
export type Direction = z.output<typeof Direction>;
export type ClaimInput = z.output<typeof ClaimInput>;
export type Grant = z.output<typeof Grant>;
export type Refusal = z.output<typeof Refusal>;
export type ClaimStatus = z.output<typeof ClaimStatus>;
export type BriefingQuery = z.output<typeof BriefingQuery>;
export type Briefing = z.output<typeof Briefing>;
export type FocusInput = z.output<typeof FocusInput>;
export type Focus = z.output<typeof Focus>;
export type Decision = z.output<typeof Decision>;
export type DecisionQuery = z.output<typeof DecisionQuery>;
export type GateState = z.output<typeof GateState>;
export type BacktestInput = z.output<typeof BacktestInput>;
export type Backtest = z.output<typeof Backtest>;
