import { route } from "@/lib/server/http/route";
import { scheduleOf, setSchedule } from "@/lib/server/services/notes/schedule";

export const GET = route("GET /api/v1/agents/{agent}/self-model/schedule", ({ scope }) => scheduleOf(scope.agent));

export const PUT = route("PUT /api/v1/agents/{agent}/self-model/schedule", ({ scope, body }) =>
  setSchedule(scope, body.everyHours),
);
