import { route } from "@/lib/server/http/route";
import { listSources, noteDelivery } from "@/lib/server/services/sources/sources";

export const GET = route("GET /api/v1/agents/{agent}/sources", ({ scope }) => listSources(scope));

export const POST = route("POST /api/v1/agents/{agent}/sources", ({ scope, body }) => noteDelivery(scope, body));
