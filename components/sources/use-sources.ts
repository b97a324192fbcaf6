import type { Sources } from "@/lib/schema/sources/following";
import { useAgentQuery } from "../data/use-agent-query";

/** A follower's looks raise no revision, so this is asked by the clock. */
const REFRESH_MS = 10_000;

export function useSources(): { sources?: Sources; askedAt: number } {
  const { data, dataUpdatedAt, errorUpdatedAt } = useAgentQuery("GET /api/v1/agents/{agent}/sources", undefined, {
    refreshMs: REFRESH_MS,
  });
  return { sources: data, askedAt: Math.max(dataUpdatedAt, errorUpdatedAt) };
}
