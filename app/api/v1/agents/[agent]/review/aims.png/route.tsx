import { AimsImage } from "@/components/review/aims-drawing";
import { pngResponse } from "@/lib/server/http/images";
import { route } from "@/lib/server/http/route";
import { getAims } from "@/lib/server/services/review/reviews";

export const GET = route("GET /api/v1/agents/{agent}/review/aims.png", async ({ scope, query }) =>
  pngResponse(<AimsImage name={scope.agent.name} sides={await getAims(scope)} theme={query.theme} />),
);
