import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { ImportView } from "@/components/imports/import-view";
import { IMPORTS_SHOWN } from "@/components/imports/query";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { listImports } from "@/lib/server/services/imports/imports";
import { listSources } from "@/lib/server/services/sources/sources";

export const metadata: Metadata = { title: "Import" };

export default async function ImportPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const sources = await seed("GET /api/v1/agents/{agent}/sources", { agent }, () => listSources(scope));
  const imports = await seed(
    "GET /api/v1/agents/{agent}/imports",
    { agent, query: { limit: IMPORTS_SHOWN } },
    (query) => listImports(scope, query),
  );
  return (
    <Seeded seeds={[sources, imports]}>
      <ImportView />
    </Seeded>
  );
}
