import { route } from "@/lib/server/http/route";
import { listFoundLogs } from "@/lib/server/services/sources/sources";

export const GET = route("GET /api/v1/found-logs", ({ scope }) => listFoundLogs(scope));
