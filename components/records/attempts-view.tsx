"use client";

import type { ReactNode } from "react";
import { pathOf } from "@/lib/client/request";
import { ATTEMPT_OUTCOMES } from "@/lib/schema/records/outcomes";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { useNames } from "../data/use-names";
import { useUrlState } from "../data/use-url-state";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { AttemptTable } from "./attempt-table";
import { Filter, FilterBar, ListActions, wordChoices } from "./filters";
import { nameChoices } from "./name-choices";
import { NoRows } from "./no-rows";
import { Pager } from "./pager";
import { attemptQuery } from "./query";
import { useListWords } from "./use-list-words";

export function AttemptsView(): ReactNode {
  const query = attemptQuery(useUrlState()[0]);
  const attempts = useAgentQuery("GET /api/v1/agents/{agent}/attempts", { query });
  const { title, phrases } = useListWords("attempts", attempts);
  const csv = pathOf("GET /api/v1/agents/{agent}/attempts.csv", { agent: useAgent().slug, query });
  return (
    <>
      <PageHeader title={title} actions={<ListActions csv={csv} />}>
        Each is one use of a tool. Only those that worked or failed count as evidence.
      </PageHeader>
      <Card>
        <FilterBar phrases={phrases}>
          <Filter name="skill" any="Any tool" choices={nameChoices(useNames("skill"))} />
          <Filter name="outcome" any="Any outcome" choices={wordChoices(ATTEMPT_OUTCOMES)} />
        </FilterBar>
        <Loaded query={attempts}>
          {({ rows, next }) => (
            <>
              {rows.length > 0 ? <AttemptTable rows={rows} /> : <NoRows noun="calls" />}
              <Pager next={next} />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
