import { route } from "@/lib/server/http/route";
import { checkHealth } from "@/lib/server/services/health";

export const GET = route("GET /api/health", () => checkHealth());
