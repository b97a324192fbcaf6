import { route } from "@/lib/server/http/route";
import { runUpkeep } from "@/lib/server/services/upkeep";

export const POST = route("POST /api/v1/upkeep", ({ scope }) => runUpkeep(scope));
