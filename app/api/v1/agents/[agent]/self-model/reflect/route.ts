import { route } from "@/lib/server/http/route";
import { reflect } from "@/lib/server/services/notes/reflect";

export const POST = route("POST /api/v1/agents/{agent}/self-model/reflect", ({ scope }) => reflect(scope));
