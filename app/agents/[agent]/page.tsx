import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { MindView } from "@/components/mind/mind-view";
import { hasPortrait, overviewQuery } from "@/components/mind/query";
import { type AgentPageProps, pageScope, seed, seedOverview } from "@/lib/server/http/page";
import { getWeeks } from "@/lib/server/services/figures/mind";

export const metadata: Metadata = { title: "Mind" };

export default async function MindPage({ params, searchParams }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const search = await searchParams;
  const overview = await seedOverview(scope, { agent, query: overviewQuery(search) });
  const seeds = [
    overview,
    overview && !hasPortrait(overview.data)
      ? await seed("GET /api/v1/agents/{agent}/weeks", { agent }, (query) => getWeeks(scope, query))
      : null,
  ];
  return (
    <Seeded seeds={seeds}>
      <MindView />
    </Seeded>
  );
}
