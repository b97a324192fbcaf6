import { route } from "@/lib/server/http/route";
import { correctHandout, getHandout } from "@/lib/server/services/lessons/handouts";

export const GET = route("GET /api/v1/agents/{agent}/briefing/{id}", ({ scope, params }) =>
  getHandout(scope, params.id),
);

export const PATCH = route("PATCH /api/v1/agents/{agent}/briefing/{id}", ({ scope, params, body }) =>
  correctHandout(scope, params.id, body),
);
