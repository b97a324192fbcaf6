import { route } from "@/lib/server/http/route";
import { getReviewState } from "@/lib/server/services/review/reviews";
import { repeatWeekly } from "@/lib/server/services/review/runs";

export const PUT = route("PUT /api/v1/agents/{agent}/review/weekly", async ({ scope, body }) => {
  await repeatWeekly(scope, body.with);
  return getReviewState(scope);
});
