import clsx from "clsx";
import type { ReactNode } from "react";
import { DASH } from "@/lib/common/words";
import type { SessionRow } from "@/lib/schema/records/rows";

export const OUTCOME_COLOURS = {
  completed: "bg-accent",
  partial: "bg-accent/40",
  failed: "bg-type-5",
  idle: "bg-edge/60",
  unknown: "ring-1 ring-edge/70 ring-inset",
};

export function OutcomeDot({ outcome }: { outcome: keyof typeof OUTCOME_COLOURS }): ReactNode {
  return <span aria-hidden className={clsx("inline-block size-2 rounded-xs", OUTCOME_COLOURS[outcome])} />;
}

/** A session's outcome, marked unless it is the agent's own word. */
export function Outcome({ session: { outcome, outcomeSource, outcomeReason } }: { session: SessionRow }): ReactNode {
  if (!outcome) return <span className="text-muted">{DASH}</span>;
  const isMarked = outcomeSource === "inferred" || outcomeSource === "manual";
  return (
    <span title={outcomeReason ?? undefined}>
      <OutcomeDot outcome={outcome} /> <span className={clsx(outcome === "failed" && "text-danger")}>{outcome}</span>
      {isMarked && <span className="text-xs text-muted italic"> {outcomeSource}</span>}
    </span>
  );
}
