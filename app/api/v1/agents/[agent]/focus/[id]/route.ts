import { route } from "@/lib/server/http/route";
import { endFocus } from "@/lib/server/services/gate/focus";

export const DELETE = route("DELETE /api/v1/agents/{agent}/focus/{id}", ({ scope, params }) =>
  endFocus(scope, params.id),
);
