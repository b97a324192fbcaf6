import { route } from "@/lib/server/http/route";
import { setUpOnce } from "@/lib/server/services/demo";

export const POST = route("POST /api/v1/first-start", ({ scope, body }) => setUpOnce(scope, body));
