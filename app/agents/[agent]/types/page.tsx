import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { TypesView } from "@/components/settings/types-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { getAgent } from "@/lib/server/services/agents/settings";
import { getTypeRules } from "@/lib/server/services/curation/classification";
import { listNames } from "@/lib/server/services/names/names";

export const metadata: Metadata = { title: "Activities" };

export default async function TypesPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const seeds = [
    await seed("GET /api/v1/agents/{agent}", { agent }, () => getAgent(scope)),
    await seed("GET /api/v1/agents/{agent}/type-rules", { agent }, () => getTypeRules(scope)),
    await seed("GET /api/v1/agents/{agent}/names", { agent }, () => listNames(scope)),
  ];
  return (
    <Seeded seeds={seeds}>
      <TypesView />
    </Seeded>
  );
}
