import { route } from "@/lib/server/http/route";
import { listVersions } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/self-model/versions", ({ scope, query }) =>
  listVersions(scope, null, query),
);
