import { route } from "@/lib/server/http/route";
import { getForestHistory } from "@/lib/server/services/forest/views";

export const GET = route("GET /api/v1/agents/{agent}/forest/history", ({ scope }) => getForestHistory(scope));
