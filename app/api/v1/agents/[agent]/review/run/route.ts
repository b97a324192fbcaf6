import { route } from "@/lib/server/http/route";
import { getReviewState } from "@/lib/server/services/review/reviews";
import { startReview, stopReview } from "@/lib/server/services/review/runs";

export const POST = route("POST /api/v1/agents/{agent}/review/run", async ({ scope, body }) => {
  await startReview(scope, body);
  return getReviewState(scope);
});

export const DELETE = route("DELETE /api/v1/agents/{agent}/review/run", async ({ scope }) => {
  await stopReview(scope);
  return getReviewState(scope);
});
