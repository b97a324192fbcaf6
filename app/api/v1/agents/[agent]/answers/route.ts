import { route } from "@/lib/server/http/route";
import { getAnswerLog } from "@/lib/server/services/forest/views";

export const GET = route("GET /api/v1/agents/{agent}/answers", ({ scope }) => getAnswerLog(scope));
