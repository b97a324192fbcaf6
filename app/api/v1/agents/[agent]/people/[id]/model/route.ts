import { route } from "@/lib/server/http/route";
import { readNotes, writeNotes } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/people/{id}/model", ({ scope, params }) =>
  readNotes(scope, params.id),
);

export const PUT = route("PUT /api/v1/agents/{agent}/people/{id}/model", ({ scope, params, body }) =>
  writeNotes(scope, params.id, body),
);
