import { route } from "@/lib/server/http/route";
import { claimActivity } from "@/lib/server/services/gate/claims";
import { listDecisions } from "@/lib/server/services/gate/state";

export const GET = route("GET /api/v1/agents/{agent}/claims", ({ scope, query }) => listDecisions(scope, query));

export const POST = route("POST /api/v1/agents/{agent}/claims", ({ scope, body }) => claimActivity(scope, body));
