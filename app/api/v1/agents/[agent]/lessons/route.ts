import { route } from "@/lib/server/http/route";
import { addLesson, listLessons } from "@/lib/server/services/lessons/lessons";

export const GET = route("GET /api/v1/agents/{agent}/lessons", ({ scope }) => listLessons(scope));

export const POST = route("POST /api/v1/agents/{agent}/lessons", ({ scope, body }) => addLesson(scope, body));
