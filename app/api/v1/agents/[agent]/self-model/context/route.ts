import { route } from "@/lib/server/http/route";
import { getContext } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/self-model/context", ({ scope }) => getContext(scope, null));
