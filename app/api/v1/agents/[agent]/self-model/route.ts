import { route } from "@/lib/server/http/route";
import { readNotes, writeNotes } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/self-model", ({ scope }) => readNotes(scope, null));

export const PUT = route("PUT /api/v1/agents/{agent}/self-model", ({ scope, body }) => writeNotes(scope, null, body));
