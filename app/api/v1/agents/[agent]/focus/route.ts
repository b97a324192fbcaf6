import { route } from "@/lib/server/http/route";
import { grantFocus } from "@/lib/server/services/gate/focus";

export const POST = route("POST /api/v1/agents/{agent}/focus", ({ scope, body }) => grantFocus(scope, body));
