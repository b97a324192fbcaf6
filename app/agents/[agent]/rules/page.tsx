import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { changesIn } from "@/components/gate/draft";
import { RulesView } from "@/components/gate/rules-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { backtest } from "@/lib/server/services/gate/backtest";
import { listDirections } from "@/lib/server/services/gate/directions";
import { getGateState, listDecisions } from "@/lib/server/services/gate/state";

export const metadata: Metadata = { title: "Rules" };

export default async function RulesPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const unchanged = { agent, body: changesIn({}) };
  const seeds = [
    await seed("POST /api/v1/agents/{agent}/gate/backtest", unchanged, () => backtest(scope, unchanged.body)),
    await seed("GET /api/v1/agents/{agent}/gate", { agent }, () => getGateState(scope)),
    await seed("GET /api/v1/agents/{agent}/claims", { agent }, (query) => listDecisions(scope, query)),
    await seed("GET /api/v1/agents/{agent}/directions", { agent }, () => listDirections(scope)),
  ];
  return (
    <Seeded seeds={seeds}>
      <RulesView />
    </Seeded>
  );
}
