"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { freshnessOf } from "@/lib/mind/sources/freshness";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { Link } from "../ui/link";
import { useSources } from "./use-sources";

const DOTS = { live: "bg-accent", still: "border border-edge", broken: "bg-danger" };

/** One quiet line on how fresh the agent's records are, which leads to its sources. */
export function Freshness({ className }: { className?: string }): ReactNode {
  const { href } = useAgent();
  const { sources, askedAt } = useSources();
  const lastHeard = useAgentQuery("GET /api/v1/agents/{agent}/findings").data?.lastHeard ?? null;
  const freshness = sources && freshnessOf(sources, lastHeard, askedAt);
  return (
    <span className={clsx("inline-flex min-h-6 items-center text-[13px] text-muted", className)}>
      {freshness && (
        <Link href={href("/import")} className="inline-flex min-h-6 items-center gap-1.5 hover:text-ink">
          <span className={clsx("size-2 shrink-0 rounded-full", DOTS[freshness.state])} />
          <span suppressHydrationWarning>{freshness.text}</span>
        </Link>
      )}
    </span>
  );
}
