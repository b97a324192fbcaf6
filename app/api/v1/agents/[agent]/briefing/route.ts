import { route } from "@/lib/server/http/route";
import { getBriefing } from "@/lib/server/services/gate/briefing";

export const GET = route("GET /api/v1/agents/{agent}/briefing", ({ scope, query }) => getBriefing(scope, query));
