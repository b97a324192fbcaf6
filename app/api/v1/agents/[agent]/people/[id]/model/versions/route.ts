import { route } from "@/lib/server/http/route";
import { listVersions } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/people/{id}/model/versions", ({ scope, params, query }) =>
  listVersions(scope, params.id, query),
);
