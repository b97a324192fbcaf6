import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AllAgents } from "@/components/attention/all-agents";
import { Seeded } from "@/components/data/seeded";
import { pageOperator, seed } from "@/lib/server/http/page";
import { listAgents } from "@/lib/server/services/agents/settings";
import { getAttention } from "@/lib/server/services/findings/attention";
import { listFoundLogs } from "@/lib/server/services/sources/sources";

export const metadata: Metadata = { title: "All agents · Mind page" };

export default async function HomePage(): Promise<ReactNode> {
  const operator = await pageOperator();
  const [first, second] = (await listAgents(operator)).agents;
  if (first?.demo && !second && (await listFoundLogs(operator)).logs.length > 0) redirect("/new");
  if (!second) redirect(first ? `/agents/${first.slug}` : "/new");
  return (
    <Seeded seeds={[await seed("GET /api/v1/attention", {}, () => getAttention(operator))]}>
      <AllAgents />
    </Seeded>
  );
}
