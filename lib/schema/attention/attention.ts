import { z } from "zod";
import { Count, Figure } from "../fields";
import { Finding, Verdict } from "../findings/finding";
import { SESSION_OUTCOMES } from "../records/outcomes";

export const AgentAttention = Verdict.extend({
  slug: z.string(),
  name: z.string(),
  demo: z.boolean(),
  reasons: z.array(Finding).describe("Its open findings that need the operator, the worst first."),
  putAway: Count.describe("How many more would need the operator, had they not been put away."),
  news: z.string().nullable().describe("What else there is to say of it."),
  wakes: z.array(z.enum([...SESSION_OUTCOMES, "unknown"])).describe("The outcomes of the last 30, oldest first."),
  week: z
    .object({ sessions: Count, cost: Figure, costBefore: Figure, unpriced: z.array(z.string()) })
    .describe("The last seven days, and the cost of the seven before unless a part of either has no price."),
  strengths: z.array(z.number()).describe("Its portrait's outline."),
  isBehind: z
    .boolean()
    .describe("Whether its latest records are still being read, as when several of many agents wrote at once."),
});

export const Attention = z.object({ agents: z.array(AgentAttention).describe("The worst first.") });

export type AgentAttention = z.output<typeof AgentAttention>;
export type Attention = z.output<typeof Attention>;
