import { route } from "@/lib/server/http/route";
import { ask } from "@/lib/server/services/forest/ask";

export const POST = route("POST /api/v1/agents/{agent}/ask", ({ scope, body }) => ask(scope, body.question));
