import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { ReviewView } from "@/components/review/review-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { getReviewState } from "@/lib/server/services/review/reviews";

export const metadata: Metadata = { title: "Review" };

export default async function ReviewPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  return (
    <Seeded seeds={[await seed("GET /api/v1/agents/{agent}/review", { agent }, () => getReviewState(scope))]}>
      <ReviewView />
    </Seeded>
  );
}
