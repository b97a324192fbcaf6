import { route } from "@/lib/server/http/route";
import { answerMcp } from "@/lib/server/mcp/server";

export const POST = route("POST /api/mcp", ({ scope, request }) => answerMcp(scope, request));
