import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { AttemptsView } from "@/components/records/attempts-view";
import { attemptQuery } from "@/components/records/query";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { listNames } from "@/lib/server/services/names/names";
import { listAttempts } from "@/lib/server/services/records/lists";

export const metadata: Metadata = { title: "Calls" };

export default async function AttemptsPage({ params, searchParams }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const filters = await searchParams;
  const seeds = [
    await seed("GET /api/v1/agents/{agent}/attempts", { agent, query: attemptQuery(filters) }, (query) =>
      listAttempts(scope, query),
    ),
    await seed("GET /api/v1/agents/{agent}/names", { agent }, () => listNames(scope)),
  ];
  return (
    <Seeded seeds={seeds}>
      <AttemptsView />
    </Seeded>
  );
}
