import type { UseQueryResult } from "@tanstack/react-query";
import type { ReviewState } from "@/lib/schema/review/review";
import { useAgentQuery } from "../data/use-agent-query";

export function useReview(): UseQueryResult<ReviewState> {
  return useAgentQuery("GET /api/v1/agents/{agent}/review");
}
