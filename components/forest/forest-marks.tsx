"use client";

import type { ReactNode } from "react";
import { whole } from "@/lib/mind/words";
import { useAgentQuery } from "../data/use-agent-query";

/** The grafts and prunes of the week that begins on `firstDay`. It is plain text, so it can sit inside a link. */
export function ForestMarks({ firstDay }: { firstDay: string }): ReactNode {
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/forest/history");
  const week = data?.weeks.find((counts) => counts.firstDay === firstDay);
  if (!week) return null;
  const marks = [
    week.grafted > 0 && `${whole(week.grafted)} grafted`,
    week.pruned > 0 && `${whole(week.pruned)} pruned`,
  ];
  return (
    <span className="inline-flex items-center gap-1 text-xs text-muted">
      <svg aria-hidden="true" viewBox="0 0 12 12" className="size-3 shrink-0 fill-type-2/20 stroke-type-2">
        <path d="M1 11Q1 1 11 1Q11 11 1 11L8 4" strokeLinejoin="round" />
      </svg>
      {marks.filter(Boolean).join(", ")}
    </span>
  );
}
