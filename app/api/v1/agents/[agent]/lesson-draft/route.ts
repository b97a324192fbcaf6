import { route } from "@/lib/server/http/route";
import { draftLesson } from "@/lib/server/services/lessons/draft";

export const GET = route("GET /api/v1/agents/{agent}/lesson-draft", ({ scope, query }) =>
  draftLesson(scope, query.finding),
);
