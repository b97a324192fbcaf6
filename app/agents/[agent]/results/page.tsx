import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { asksForRaw, overviewQuery } from "@/components/mind/query";
import { ResultsView } from "@/components/results/results-view";
import { type AgentPageProps, pageScope, seed, seedOverview } from "@/lib/server/http/page";
import { getCauses } from "@/lib/server/services/abilities/explain";
import { listMarks } from "@/lib/server/services/changes/marks";
import { getCost } from "@/lib/server/services/usage/cost";

export const metadata: Metadata = { title: "Results" };

export default async function ResultsPage({ params, searchParams }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const search = await searchParams;
  const overview = await seedOverview(scope, { agent, query: overviewQuery(search) });
  // The cards ask about the period that the overview chose.
  const chosen = { agent, query: { period: overview?.data.period.name, raw: asksForRaw(search) || undefined } };
  const seeds = [
    overview,
    overview && (await seed("GET /api/v1/agents/{agent}/cost", chosen, (query) => getCost(scope, query))),
    overview && (await seed("GET /api/v1/agents/{agent}/causes", chosen, (query) => getCauses(scope, query))),
    await seed("GET /api/v1/agents/{agent}/marks", { agent }, () => listMarks(scope)),
  ];
  return (
    <Seeded seeds={seeds}>
      <ResultsView />
    </Seeded>
  );
}
