import { route } from "@/lib/server/http/route";
import { listPeople } from "@/lib/server/services/notes/versions";

export const GET = route("GET /api/v1/agents/{agent}/people", ({ scope }) => listPeople(scope));
