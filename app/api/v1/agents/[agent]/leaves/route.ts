import { route } from "@/lib/server/http/route";
import { graftLeaves } from "@/lib/server/services/forest/graft";
import { pruneBranch } from "@/lib/server/services/forest/prune";

export const POST = route("POST /api/v1/agents/{agent}/leaves", ({ scope, body }) => graftLeaves(scope, body.leaves));

export const DELETE = route("DELETE /api/v1/agents/{agent}/leaves", ({ scope, query }) =>
  pruneBranch(scope, query.branch),
);
