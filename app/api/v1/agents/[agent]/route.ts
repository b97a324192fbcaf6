import { follower } from "@/lib/server/follower";
import { route } from "@/lib/server/http/route";
import { getAgent, putAgent, removeAgent } from "@/lib/server/services/agents/settings";

export const GET = route("GET /api/v1/agents/{agent}", ({ scope }) => getAgent(scope));

export const PUT = route("PUT /api/v1/agents/{agent}", ({ scope, params, body }) =>
  putAgent(scope, params.agent, body),
);

export const DELETE = route("DELETE /api/v1/agents/{agent}", async ({ scope }) => {
  await removeAgent(scope);
  follower()?.forget(scope.agent.slug);
});
