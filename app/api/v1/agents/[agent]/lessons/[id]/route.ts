import { route } from "@/lib/server/http/route";
import { changeLesson, removeLesson } from "@/lib/server/services/lessons/lessons";

export const PATCH = route("PATCH /api/v1/agents/{agent}/lessons/{id}", ({ scope, params, body }) =>
  changeLesson(scope, params.id, body),
);

export const DELETE = route("DELETE /api/v1/agents/{agent}/lessons/{id}", ({ scope, params }) =>
  removeLesson(scope, params.id),
);
