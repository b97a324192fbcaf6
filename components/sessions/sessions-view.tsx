"use client";

import type { ReactNode } from "react";
import { pathOf } from "@/lib/client/request";
import { fieldNoun } from "@/lib/common/nouns";
import { SESSION_OUTCOMES } from "@/lib/schema/records/outcomes";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { useNames } from "../data/use-names";
import { useUrlState } from "../data/use-url-state";
import { Filter, FilterBar, ListActions, wordChoices } from "../records/filters";
import { nameChoices } from "../records/name-choices";
import { NoRows } from "../records/no-rows";
import { Pager } from "../records/pager";
import { sessionQuery } from "../records/query";
import { useListWords } from "../records/use-list-words";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { CalendarCard } from "./calendar-card";
import { SessionDialog } from "./session-dialog";
import { SessionTable } from "./session-table";
import { TimelineCard } from "./timeline-card";

export function SessionsView(): ReactNode {
  const [params, setUrl] = useUrlState();
  const query = sessionQuery(params);
  const sessions = useAgentQuery("GET /api/v1/agents/{agent}/sessions", { query });
  const { title, phrases } = useListWords("sessions", sessions);
  const csv = pathOf("GET /api/v1/agents/{agent}/sessions.csv", { agent: useAgent().slug, query });
  const open = (session?: string): void => setUrl({ session });
  return (
    <>
      <PageHeader title={title} actions={<ListActions csv={csv} />}>
        Each is one stretch of its work. Open one to see what it did, or to correct it.
      </PageHeader>
      <div className="grid gap-5 lg:grid-cols-2">
        {/* The charts draw every session, so they would contradict a filtered list's title. */}
        {phrases.every(({ name }) => name === "period") && (
          <>
            <TimelineCard period={query.period} onOpen={open} />
            <CalendarCard />
          </>
        )}
        <Card className="lg:col-span-2">
          <FilterBar phrases={phrases}>
            <Filter name="type" any="Any activity" choices={nameChoices(useNames("type"))} />
            <Filter name="trigger" any="Any trigger" choices={nameChoices(useNames("trigger"))} />
            <Filter name="outcome" any="Any outcome" choices={wordChoices(SESSION_OUTCOMES)} />
            <Filter
              name="missing"
              any="Tagged or not"
              choices={["type", "trigger", "project", "outcome"].map((value) => ({
                value,
                label: `No ${fieldNoun(value)}`,
              }))}
            />
          </FilterBar>
          <Loaded query={sessions}>
            {({ rows, next }) => (
              <>
                {rows.length > 0 ? <SessionTable rows={rows} onOpen={open} /> : <NoRows noun="sessions" />}
                <Pager next={next} />
              </>
            )}
          </Loaded>
        </Card>
      </div>
      {params.session && <SessionDialog id={params.session} onClose={() => open()} />}
    </>
  );
}
