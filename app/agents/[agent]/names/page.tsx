import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { NamesView } from "@/components/settings/names-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { listNames } from "@/lib/server/services/names/names";

export const metadata: Metadata = { title: "Names" };

export default async function NamesPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const seeds = [await seed("GET /api/v1/agents/{agent}/names", { agent }, () => listNames(scope))];
  return (
    <Seeded seeds={seeds}>
      <NamesView />
    </Seeded>
  );
}
