import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { NewAgent } from "@/components/shell/new-agent";
import { PlainPage } from "@/components/shell/plain-page";
import { FoundLogs } from "@/components/sources/found-logs";
import { serveCommand } from "@/lib/common/shell";
import { commandName } from "@/lib/server/http/command";
import { pageOperator, seed } from "@/lib/server/http/page";
import { listAgents } from "@/lib/server/services/agents/settings";
import { listFoundLogs } from "@/lib/server/services/sources/sources";
import { settings } from "@/lib/server/settings";

export const metadata: Metadata = { title: "Add an agent" };

export default async function NewAgentPage(): Promise<ReactNode> {
  const operator = await pageOperator();
  const { agents } = await listAgents(operator);
  return (
    <PlainPage title={agents.every(({ demo }) => demo) ? "Add your first agent" : "Add an agent"}>
      <Seeded seeds={[await seed("GET /api/v1/found-logs", {}, () => listFoundLogs(operator))]}>
        <FoundLogs serve={serveCommand(commandName(), settings().dataDir)} />
      </Seeded>
      <NewAgent agents={agents} />
    </PlainPage>
  );
}
