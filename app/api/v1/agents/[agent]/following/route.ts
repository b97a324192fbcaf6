import { route } from "@/lib/server/http/route";
import { changeFollowing } from "@/lib/server/services/sources/sources";

export const PATCH = route("PATCH /api/v1/agents/{agent}/following", ({ scope, body }) => changeFollowing(scope, body));
