import { route } from "@/lib/server/http/route";
import { forgetPerson } from "@/lib/server/services/notes/versions";

export const DELETE = route("DELETE /api/v1/agents/{agent}/people/{id}", ({ scope, params }) =>
  forgetPerson(scope, params.id),
);
