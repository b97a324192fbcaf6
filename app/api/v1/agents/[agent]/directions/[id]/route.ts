import { route } from "@/lib/server/http/route";
import { removeDirection } from "@/lib/server/services/gate/directions";

export const DELETE = route("DELETE /api/v1/agents/{agent}/directions/{id}", ({ scope, params }) =>
  removeDirection(scope, params.id),
);
