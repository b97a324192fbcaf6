import { route } from "@/lib/server/http/route";
import { getMetWishes } from "@/lib/server/services/forest/views";

export const GET = route("GET /api/v1/agents/{agent}/forest/wishes", ({ scope }) => getMetWishes(scope));
