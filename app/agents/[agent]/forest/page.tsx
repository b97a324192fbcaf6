import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ForestView } from "@/components/forest/forest-view";
import { type AgentPageProps, pageScope } from "@/lib/server/http/page";

export const metadata: Metadata = { title: "Forest" };

/** The leaves are fetched by the browser: thousands of them would make the page itself slow to arrive. */
export default async function ForestPage({ params }: AgentPageProps): Promise<ReactNode> {
  await pageScope((await params).agent);
  return <ForestView />;
}
