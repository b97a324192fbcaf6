import { route } from "@/lib/server/http/route";
import { getReviewState, takeAnswer } from "@/lib/server/services/review/reviews";

export const GET = route("GET /api/v1/agents/{agent}/review", ({ scope }) => getReviewState(scope));

export const POST = route("POST /api/v1/agents/{agent}/review", async ({ scope, body }) => {
  await takeAnswer(scope, body);
  return getReviewState(scope);
});
