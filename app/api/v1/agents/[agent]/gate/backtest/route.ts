import { route } from "@/lib/server/http/route";
import { backtest } from "@/lib/server/services/gate/backtest";

export const POST = route("POST /api/v1/agents/{agent}/gate/backtest", ({ scope, body }) => backtest(scope, body));
