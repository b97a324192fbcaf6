import type { ReactNode } from "react";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import type { AttemptRow } from "@/lib/schema/records/rows";
import { useAgentAction } from "../data/use-agent-action";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";

type Excludable = Pick<AttemptRow, "id" | "excludedBy" | "manualExcluded">;

const REASONS = new Map([
  ["self-test", "self-test"],
  ["self-test-prefix", "self-test"],
  ["idle", "idle"],
  ["session", "with its session"],
  ["manual", "by hand"],
]);

export function ExcludedBadge({ row: { excludedBy } }: { row: Excludable }): ReactNode {
  return excludedBy && <Badge>set aside: {REASONS.get(excludedBy) ?? "by a rule"}</Badge>;
}

/** Overrules the rules for one record, or takes that back. */
export function ExcludeButton({ kind, row }: { kind: RecordKind; row: Excludable }): ReactNode {
  const { id, excludedBy, manualExcluded } = row;
  const correct = useAgentAction(`PATCH /api/v1/agents/{agent}/${kind}`);
  const counts = excludedBy === null;
  const onChange = (excluded: boolean | null): void =>
    correct.edit(
      { body: { ids: [id], excluded } },
      {
        said: excluded === null ? "The rules decide again." : excluded ? "It is set aside." : "It counts.",
        undo: { body: { ids: [id], excluded: manualExcluded } },
      },
    );
  return (
    <>
      {manualExcluded !== null && (
        <Button small tone="quiet" onClick={() => onChange(null)}>
          Follow the rules
        </Button>
      )}
      <Button small tone="quiet" onClick={() => onChange(counts)}>
        {counts ? "Set aside" : "Count it"}
      </Button>
    </>
  );
}
