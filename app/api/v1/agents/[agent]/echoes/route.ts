import { route } from "@/lib/server/http/route";
import { checkEcho, listEchoes } from "@/lib/server/services/notes/echoes";

export const GET = route("GET /api/v1/agents/{agent}/echoes", ({ scope }) => listEchoes(scope));

export const POST = route("POST /api/v1/agents/{agent}/echoes", ({ scope, body }) => checkEcho(scope, body));
