import { route } from "@/lib/server/http/route";
import { getCalendar } from "@/lib/server/services/figures";

export const GET = route("GET /api/v1/agents/{agent}/calendar", ({ scope }) => getCalendar(scope));
