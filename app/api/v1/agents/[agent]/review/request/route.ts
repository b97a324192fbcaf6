import { route } from "@/lib/server/http/route";
import { getRequest } from "@/lib/server/services/review/reviews";

export const GET = route("GET /api/v1/agents/{agent}/review/request", ({ scope, query }) => getRequest(scope, query));
