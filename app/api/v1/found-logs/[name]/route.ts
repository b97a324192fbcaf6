import { route } from "@/lib/server/http/route";
import { followFoundLogs } from "@/lib/server/services/sources/sources";

export const POST = route("POST /api/v1/found-logs/{name}", ({ scope, params }) => followFoundLogs(scope, params.name));
