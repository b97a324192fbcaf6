import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AgentProvider } from "@/components/data/current-agent";
import { AgentShell } from "@/components/shell/agent-shell";
import { commandName } from "@/lib/server/http/command";
import { publicOrigin } from "@/lib/server/http/origin";
import { type AgentPageProps, pageOperator, pageScope } from "@/lib/server/http/page";
import { listAgents, summaryOf } from "@/lib/server/services/agents";

type Props = Pick<AgentPageProps, "params"> & { children: ReactNode };

export default async function AgentLayout({ params, children }: Props): Promise<ReactNode> {
  const { agent } = await pageScope((await params).agent);
  const { agents } = await listAgents(await pageOperator());
  return (
    <AgentProvider agent={{ ...summaryOf(agent), origin: publicOrigin(await headers()), command: commandName() }}>
      <AgentShell agents={agents} revision={agent.revision}>
        {children}
      </AgentShell>
    </AgentProvider>
  );
}
