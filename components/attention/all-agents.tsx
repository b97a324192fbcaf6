"use client";

import { useQuery } from "@tanstack/react-query";
import { sum } from "d3-array";
import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import { costInWords } from "@/lib/mind/usage/words";
import type { AgentAttention } from "@/lib/schema/attention/attention";
import { api, queryKey } from "../data/api";
import { OUTCOME_COLOURS } from "../results/outcome";
import { buttonClass } from "../ui/button";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { AgentRow, COLUMNS } from "./agent-row";

const REFRESH_MS = 30_000;

function headlineOf(agents: AgentAttention[]): string {
  const [needy = 0, unknown = 0] = ["needs-you", "unknown"].map(
    (state) => agents.filter(({ status }) => status === state).length,
  );
  const all = `your ${counted(agents.length, "agent")}`;
  if (needy > 0) return `${whole(needy)} of ${all} ${needy === 1 ? "needs" : "need"} you.`;
  if (unknown === 0) return agents.length === 1 ? "Your agent is fine." : `None of ${all} needs you.`;
  return `Can't tell how ${agents.length === 1 ? "your agent" : `${whole(unknown)} of ${all}`} ${unknown === 1 ? "is" : "are"} doing.`;
}

function Key(): ReactNode {
  return (
    <p className="mt-3 flex flex-wrap justify-end gap-x-4 text-[13px] text-muted">
      Each bar is a session:
      {Object.entries(OUTCOME_COLOURS).map(([outcome, colour]) => (
        <span key={outcome}>
          <span className={`mr-1.5 inline-block h-3 w-1.5 rounded-xs align-middle ${colour}`} />
          {outcome}
        </span>
      ))}
    </p>
  );
}

function Agents({ agents }: { agents: AgentAttention[] }): ReactNode {
  const own = agents.filter(({ demo }) => !demo);
  const weeks = own.map(({ week }) => week);
  const cost = sum(weeks, (week) => week.cost);
  const sessions = sum(weeks, (week) => week.sessions);
  return (
    <>
      <PageHeader title={headlineOf(own.length > 0 ? own : agents)}>
        The last seven days: {counted(sessions, "session")}
        {cost > 0 && `, an estimated ${costInWords({ cost, unpriced: weeks.flatMap((week) => week.unpriced) })}`}
        {weeks.length < agents.length && ", without the demo"}
      </PageHeader>
      <Card className="py-1! lg:pt-4!">
        <div aria-hidden className={`${COLUMNS} pb-2 text-[13px] text-muted max-lg:hidden`}>
          <span className="col-start-3">Last 30 sessions</span>
          <span>Last heard</span>
          <span>Last 7 days</span>
        </div>
        <ul aria-label="Agents">
          {agents.map((agent) => (
            <AgentRow key={agent.slug} agent={agent} />
          ))}
        </ul>
      </Card>
      <Key />
    </>
  );
}

export function AllAgents(): ReactNode {
  const attention = useQuery({
    queryKey: queryKey("GET /api/v1/attention", {}),
    queryFn: ({ signal }) => api("GET /api/v1/attention", { signal }),
    refetchInterval: ({ state }) =>
      state.data?.agents.some(({ isBehind }) => isBehind) ? REFRESH_MS / 10 : REFRESH_MS,
  });
  return (
    <div className="mx-auto max-w-[1400px] px-3 pb-10 sm:px-8">
      <header className="flex items-center gap-5 border-b border-line py-2.5">
        <span className="font-serif text-[22px] whitespace-nowrap">Mind page</span>
        <span className="flex-1 font-semibold whitespace-nowrap">All agents</span>
        <Link href="/new" className={buttonClass()}>
          Add an agent
        </Link>
      </header>
      <main>
        <Loaded query={attention} className="mt-6 h-96">
          {({ agents }) => <Agents agents={agents} />}
        </Loaded>
      </main>
    </div>
  );
}
