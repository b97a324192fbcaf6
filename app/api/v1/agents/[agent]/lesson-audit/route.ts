import { route } from "@/lib/server/http/route";
import { auditLessons } from "@/lib/server/services/lessons/audit";

export const GET = route("GET /api/v1/agents/{agent}/lesson-audit", ({ scope }) => auditLessons(scope));
