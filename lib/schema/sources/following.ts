import { z } from "zod";
import { Count, Instant } from "../fields";
import { DeliverySource } from "../imports/source";

export const Unreadable = z.object({ path: z.string(), reason: z.string(), since: Instant });

export const Following = z.object({
  paths: z.array(z.string()).describe("On the server's machine."),
  state: z.enum(["reading", "following", "stopped"]).describe("`reading` until it has been read once."),
  checkedAt: Instant.nullable().describe("All that could be read at this time has been."),
  unreadable: z.array(Unreadable),
  rejected: Count.describe("The lines and files that were left out as damaged."),
});

export const Sources = z.object({
  sources: z.array(DeliverySource).describe("When each last delivered, the latest first."),
  following: Following.nullable().describe("What this server follows for the agent."),
});

export const FollowingPatch = z.strictObject({
  stopped: z.boolean().optional().describe("Left out, the findings only take note of how following stands."),
});

export const FoundLog = z.object({
  name: z.string(),
  harness: z.string(),
  paths: z.array(z.string()),
  files: Count,
  state: z.enum(["found", "reading", "read", "empty"]).describe("`empty` if it was read and held no records."),
  agent: z.string().nullable().describe("The agent that it is read for."),
});

export const FoundLogs = z.object({ logs: z.array(FoundLog) });

export type Unreadable = z.output<typeof Unreadable>;
export type Following = z.output<typeof Following>;
export type Sources = z.output<typeof Sources>;
export type FollowingPatch = z.output<typeof FollowingPatch>;
export type FoundLog = z.output<typeof FoundLog>;
export type FoundLogs = z.output<typeof FoundLogs>;
