import { route } from "@/lib/server/http/route";
import { addDirection, listDirections } from "@/lib/server/services/gate/directions";

export const GET = route("GET /api/v1/agents/{agent}/directions", ({ scope }) => listDirections(scope));

export const POST = route("POST /api/v1/agents/{agent}/directions", ({ scope, body }) => addDirection(scope, body));
