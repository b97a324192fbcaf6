import type { ReactNode } from "react";
import { countedRecords } from "@/lib/common/nouns";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { idsBy, type Selection } from "./use-selection";

/** Overrules the rules for a selection. */
export function BulkExclusion({ kind, selection }: { kind: RecordKind; selection: Selection }): ReactNode {
  const { rows, ids, clear } = selection;
  const correct = useAgentAction(`PATCH /api/v1/agents/{agent}/${kind}`);
  const apply = (excluded: boolean): void =>
    correct.edit(
      { body: { ids, excluded } },
      {
        said: ({ updated }) => `${countedRecords(updated, kind)} ${excluded ? "set aside" : "counted"}.`,
        undo: idsBy(rows, (row) => row.manualExcluded).map(([was, ids]) => ({ body: { ids, excluded: was } })),
        onDone: clear,
      },
    );
  return [true, false].map((excluded) => (
    <Button key={String(excluded)} disabled={correct.isPending} onClick={() => apply(excluded)}>
      {excluded ? "Set aside" : "Count them"}
    </Button>
  ));
}
