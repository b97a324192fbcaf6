import { route } from "@/lib/server/http/route";
import { getReviewState } from "@/lib/server/services/review/reviews";
import { acceptRules, previewRules, undoRules } from "@/lib/server/services/review/rules";

export const GET = route("GET /api/v1/agents/{agent}/review/rules", ({ scope }) => previewRules(scope));

export const PUT = route("PUT /api/v1/agents/{agent}/review/rules", async ({ scope }) => {
  await acceptRules(scope);
  return getReviewState(scope);
});

export const DELETE = route("DELETE /api/v1/agents/{agent}/review/rules", async ({ scope }) => {
  await undoRules(scope);
  return getReviewState(scope);
});
