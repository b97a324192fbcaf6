import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AgentProvider } from "@/components/data/current-agent";
import { Seeded } from "@/components/data/seeded";
import { AgentShell } from "@/components/shell/agent-shell";
import { agentFlags } from "@/lib/common/shell";
import { commandName } from "@/lib/server/http/command";
import { publicOrigin } from "@/lib/server/http/origin";
import { type AgentPageProps, pageOperator, pageScope, seed } from "@/lib/server/http/page";
import { listAgents, summaryOf } from "@/lib/server/services/agents/settings";
import { getPalette } from "@/lib/server/services/figures/mind";
import { listFindings } from "@/lib/server/services/findings/list";
import { listJobs } from "@/lib/server/services/jobs";
import { listSources } from "@/lib/server/services/sources/sources";
import { settings } from "@/lib/server/settings";

type Props = Pick<AgentPageProps, "params"> & { children: ReactNode };

export default async function AgentLayout({ params, children }: Props): Promise<ReactNode> {
  const scope = await pageScope((await params).agent);
  const { agent } = scope;
  const findings = await seed("GET /api/v1/agents/{agent}/findings", { agent: agent.slug }, () => listFindings(scope));
  const palette = await seed("GET /api/v1/agents/{agent}/palette", { agent: agent.slug }, () => getPalette(scope));
  const jobs = await seed("GET /api/v1/agents/{agent}/jobs", { agent: agent.slug }, () => listJobs(scope));
  const sources = await seed("GET /api/v1/agents/{agent}/sources", { agent: agent.slug }, () => listSources(scope));
  const { agents } = await listAgents(await pageOperator());
  return (
    <AgentProvider
      agent={{
        ...summaryOf(agent),
        origin: publicOrigin(await headers()),
        command: commandName(),
        flags: agentFlags(agent.slug, settings().dataDir),
      }}
    >
      <Seeded seeds={[findings, palette, jobs, sources]}>
        <AgentShell agents={agents} revision={agent.revision}>
          {children}
        </AgentShell>
      </Seeded>
    </AgentProvider>
  );
}
