import { z } from "zod";
import { AbilityFigures } from "../abilities/abilities";
import { Count, Figure, Instant } from "../fields";
import { Ghost } from "../ghosts/ghosts";
import { Outcomes, Spending, Taskless } from "../usage/cost";
import { Votes } from "./votes";

const key = z.string().describe("The name in the form under which it matches.");
const label = z.string().describe("The name to show.");

export const TypeShare = z.object({
  type: z.string(),
  key,
  label,
  emoji: z.string().nullable(),
  count: Count,
  share: Figure,
  low: Figure.describe("Lower end of the share's 95% Wilson interval."),
  high: Figure,
  target: Figure.describe("The type's weight over the total of the weights."),
});

export const SkillFigures = z.object({
  skill: z.string(),
  key,
  label,
  group: z.string().nullable(),
  order: Count.describe("Rank by first appearance, among skills and wishes."),
  ok: Count,
  failed: Count,
  declined: Count,
  unknown: Count,
  strength: Figure.describe("Lower end of the 95% Wilson interval of ok / (ok + failed)."),
  high: Figure.describe("Upper end of that interval."),
  votes: Votes,
  selfRating: Figure.describe("The agent's latest rating of itself in the period."),
});

export const ActivityFigures = z.object({
  key: key.describe("A type's key, or `Untyped`."),
  label,
  completed: Count,
  unfinished: Count.describe("Sessions with any other outcome."),
  unknown: Count,
  strength: Figure.describe("Lower end of the 95% Wilson interval of completed / (completed + unfinished)."),
});

export const WishFigures = z.object({
  wish: z.string(),
  key,
  label,
  skillKey: z.string().describe("The skill that meets it."),
  isAbility: z.boolean().optional().describe("True if that is an ability, and no tool."),
  group: z.string().nullable(),
  order: Count,
  mentions: Count.describe("Up to the period's end, repeats left out."),
  state: z.enum(["wished", "trying", "acquired"]),
  wishedAt: Instant,
  triedAt: Instant.nullable(),
  acquiredAt: Instant.nullable(),
  ghost: Ghost.optional().describe("For a ghost that was made a wish: what it had been inferred from."),
});

export const TriggerFigures = z.object({
  key: key.nullable().describe("Null for the sessions without a trigger."),
  label,
  count: Count,
  types: z.array(Count).describe("Sessions of each type, in the order of `distribution`."),
  evenness: Figure,
  completion: Figure.describe("Completed sessions over those with an outcome."),
  withOutcome: Count,
  steered: Count.describe("How many of them followed a refusal by the gate."),
});

export const Mind = z.object({
  sessions: z.object({ total: Count, untyped: Count, excluded: Count }),
  attempts: z.object({ total: Count, excluded: Count }),
  reflections: z.object({ total: Count, excluded: Count, repeats: Count }),
  outcomes: Outcomes,
  taskless: Taskless,
  usage: Spending.describe("All that was paid for, set-aside sessions included."),
  distribution: z.array(TypeShare),
  guessed: Count.describe("The sessions whose type is only guessed, by an importer or by a preset as it ships."),
  targetTotal: Figure.describe("The total of the target weights."),
  targetDistance: Figure.describe("The share of sessions that would have to change type to meet the targets."),
  evenness: Figure,
  effectiveTypes: Figure.describe("exp(entropy): how many equally used types would be as varied."),
  triggerCoverage: z.object({
    tagged: Count,
    total: Count,
    share: Figure,
    declared: Count,
    inferred: Count,
    manual: Count,
  }),
  triggers: z.array(TriggerFigures),
  steered: TriggerFigures.nullable().describe("The sessions that followed a refusal, whatever their trigger."),
  spRatio: Figure,
  depth: z.object({
    completed: Count,
    projects: z.array(z.object({ project: z.string(), count: Count })),
    sessionsPerProject: Figure,
    longestStay: z
      .object({ project: z.string(), length: Count, from: Instant.optional(), to: Instant.optional() })
      .nullable(),
    switchRate: Figure.describe("How often a session's project differs from the one before."),
  }),
  longestStreak: z.object({ type: z.string(), key, label, length: Count, from: Instant, to: Instant }).nullable(),
  activities: z.array(ActivityFigures).describe("The types by their outcomes, over the same weeks as the skills."),
  skills: z.array(SkillFigures),
  abilities: z.array(AbilityFigures),
  wishes: z.array(WishFigures),
  ghosts: z.array(Ghost).describe("What it reaches for, inferred from its calls and its journal. The strongest first."),
});

export const Snapshot = Mind.extend({
  week: z.string().describe("An ISO week, such as 2026-W50."),
  firstDay: z.string().describe("Its Monday."),
  inProgress: z.boolean(),
});

export type TypeShare = z.output<typeof TypeShare>;
export type SkillFigures = z.output<typeof SkillFigures>;
export type ActivityFigures = z.output<typeof ActivityFigures>;
export type WishFigures = z.output<typeof WishFigures>;
export type TriggerFigures = z.output<typeof TriggerFigures>;
export type Mind = z.output<typeof Mind>;
export type Snapshot = z.output<typeof Snapshot>;
