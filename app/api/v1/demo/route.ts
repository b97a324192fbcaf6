import { route } from "@/lib/server/http/route";
import { createDemo } from "@/lib/server/services/demo";

export const POST = route("POST /api/v1/demo", ({ scope }) => createDemo(scope));
