import { route } from "@/lib/server/http/route";
import { adoptSkills } from "@/lib/server/services/forest/adopt";

export const POST = route("POST /api/v1/agents/{agent}/forest/adoptions", ({ scope, body }) =>
  adoptSkills(scope, body.skills),
);
