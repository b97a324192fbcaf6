import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { SelfImageView } from "@/components/self-image/self-image-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { getOverview } from "@/lib/server/services/figures/overview";

export const metadata: Metadata = { title: "A clean self-image" };

export default async function SelfImagePage({ params, searchParams }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const { period = "all" } = await searchParams;
  const seeds = [
    await seed("GET /api/v1/agents/{agent}/overview", { agent, query: { period } }, (query) =>
      getOverview(scope, query),
    ),
  ];
  return (
    <Seeded seeds={seeds}>
      <SelfImageView />
    </Seeded>
  );
}
