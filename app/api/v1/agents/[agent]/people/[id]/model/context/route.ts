import { route } from "@/lib/server/http/route";
import { getContext } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/people/{id}/model/context", ({ scope, params }) =>
  getContext(scope, params.id),
);
