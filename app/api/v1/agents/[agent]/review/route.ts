import { route } from "@/lib/server/http/route";
import { getReviewState, takeAnswer } from "@/lib/server/services/review/reviews";
import { discardReviews } from "@/lib/server/services/review/rules";

export const GET = route("GET /api/v1/agents/{agent}/review", ({ scope }) => getReviewState(scope));

export const POST = route("POST /api/v1/agents/{agent}/review", async ({ scope, body }) => {
  await takeAnswer(scope, body);
  return getReviewState(scope);
});

export const DELETE = route("DELETE /api/v1/agents/{agent}/review", ({ scope }) => discardReviews(scope));
