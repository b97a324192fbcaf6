import { route } from "@/lib/server/http/route";
import { deliver } from "@/lib/server/services/imports/deliveries";
import { undoImport } from "@/lib/server/services/imports/undo";
import { stopFollowingImport } from "@/lib/server/services/sources/sources";

export const DELETE = route("DELETE /api/v1/agents/{agent}/imports/{id}", async ({ scope, params }) => {
  await stopFollowingImport(scope, params.id);
  return undoImport(scope, params.id);
});

export const POST = route("POST /api/v1/agents/{agent}/imports/{id}", ({ scope, params, body }) =>
  deliver(scope, params.id, body),
);
