import { route } from "@/lib/server/http/route";
import { keepSample } from "@/lib/server/services/review/samples";

export const PUT = route("PUT /api/v1/agents/{agent}/review/sample", ({ scope, body }) => keepSample(scope, body));
