import { follower } from "@/lib/server/follower";
import { route } from "@/lib/server/http/route";
import { deliver } from "@/lib/server/services/imports/deliveries";
import { undoImport } from "@/lib/server/services/imports/undo";

export const DELETE = route("DELETE /api/v1/agents/{agent}/imports/{id}", ({ scope, params }) =>
  undoImport(scope, params.id).finally(() => follower()?.readAgain(scope.agent.slug)),
);

export const POST = route("POST /api/v1/agents/{agent}/imports/{id}", ({ scope, params, body }) =>
  deliver(scope, params.id, body),
);
