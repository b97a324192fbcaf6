import { route } from "@/lib/server/http/route";
import { directToAim } from "@/lib/server/services/review/rules";

export const POST = route("POST /api/v1/agents/{agent}/review/directions", ({ scope, body }) =>
  directToAim(scope, body.aim),
);
