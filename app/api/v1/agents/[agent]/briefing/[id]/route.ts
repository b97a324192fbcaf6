import { route } from "@/lib/server/http/route";
import { getHandout, setSessionsOfHandout } from "@/lib/server/services/lessons/handouts";

export const GET = route("GET /api/v1/agents/{agent}/briefing/{id}", ({ scope, params }) =>
  getHandout(scope, params.id),
);

export const PATCH = route("PATCH /api/v1/agents/{agent}/briefing/{id}", ({ scope, params, body }) =>
  setSessionsOfHandout(scope, params.id, body.sessions),
);
