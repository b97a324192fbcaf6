import { route } from "@/lib/server/http/route";
import { ingestAttempts } from "@/lib/server/services/ingest";
import { listAttempts } from "@/lib/server/services/lists";

export const GET = route("GET /api/v1/agents/{agent}/attempts", ({ scope, query }) => listAttempts(scope, query));

export const POST = route("POST /api/v1/agents/{agent}/attempts", ({ scope, body }) => ingestAttempts(scope, body));
