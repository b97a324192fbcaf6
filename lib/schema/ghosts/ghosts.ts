import { z } from "zod";
import { MISSING_KINDS } from "../abilities/causes";
import { Count, Instant } from "../fields";

const GHOST_SOURCES = [...MISSING_KINDS, "wish", "promise", "aim"] as const;

/** Why a ghost was inferred. It holds none of the agent's text, so a share may serve it. */
export const Inference = z.object({
  source: z
    .enum(GHOST_SOURCES)
    .describe("What it found missing, what keeps coming back in its journal, or an aim that no session served."),
  count: Count.describe("Calls, or journal entries."),
  days: Count,
  lastAt: Instant,
});

export const Ghost = Inference.extend({
  key: z.string().describe("Dismiss it as the wish with this key."),
  label: z.string(),
  firstAt: Instant,
  workedAt: Instant.nullable().describe("The day on which it first worked."),
  ok: Count.describe("Calls that worked from that day on."),
  failed: Count,
  rows: z
    .object({ of: z.enum(["attempts", "reflections"]), query: z.record(z.string(), z.string()) })
    .describe("The list query that gives its evidence."),
});

export type Inference = z.output<typeof Inference>;
export type Ghost = z.output<typeof Ghost>;
