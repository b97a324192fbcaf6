import { route } from "@/lib/server/http/route";
import { getGateState } from "@/lib/server/services/gate/state";

export const GET = route("GET /api/v1/agents/{agent}/gate", ({ scope }) => getGateState(scope));
