import type { Metadata } from "next";
import type { ReactNode } from "react";
import { VarietyView } from "@/components/activity/variety-view";
import { Seeded } from "@/components/data/seeded";
import { overviewQuery } from "@/components/mind/query";
import { type AgentPageProps, pageScope, seed, seedOverview } from "@/lib/server/http/page";
import { getWeeks } from "@/lib/server/services/figures/mind";

export const metadata: Metadata = { title: "Variety" };

export default async function VarietyPage({ params, searchParams }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const search = await searchParams;
  const overview = await seedOverview(scope, { agent, query: overviewQuery(search) });
  const seeds = [
    overview,
    await seed("GET /api/v1/agents/{agent}/weeks", { agent }, (query) => getWeeks(scope, query)),
  ];
  return (
    <Seeded seeds={seeds}>
      <VarietyView />
    </Seeded>
  );
}
