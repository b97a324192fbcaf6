import { type ReactNode, useState } from "react";
import type { Agent, TargetSet } from "@/lib/schema/agents/agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Item, ItemList } from "../ui/item-list";
import { TargetSetDialog } from "./target-set-dialog";

export function TargetHistoryCard({ agent: { targetHistory, timeZone } }: { agent: Agent }): ReactNode {
  const names = useAgentQuery("GET /api/v1/agents/{agent}/names").data?.names ?? [];
  const save = useAgentAction("PUT /api/v1/agents/{agent}/targets", { done: "Saved." });
  const [edited, setEdited] = useState<TargetSet | null>(null);
  const types = names.filter(({ kind }) => kind === "type");
  const labels = new Map(types.map(({ key, label }) => [key, label]));
  const titleOf = ({ effectiveFrom }: TargetSet): string =>
    `From ${effectiveFrom ? formatMoment(effectiveFrom, timeZone) : "the start"}`;
  const replace = (old: TargetSet, sets: TargetSet[]): void => {
    const others = targetHistory.filter(({ effectiveFrom }) => effectiveFrom !== old.effectiveFrom);
    save.edit(
      { body: { targetHistory: [...others, ...sets] } },
      { undo: { body: { targetHistory } }, onDone: () => setEdited(null) },
    );
  };
  return (
    <Card title="Target history" intro="A period is judged by the targets in force at its end.">
      <ItemList>
        {targetHistory.toReversed().map((set) => (
          <Item
            key={set.effectiveFrom}
            title={titleOf(set)}
            detail={
              set.weights.map(({ key, weight }) => `${labels.get(key) ?? key}\u00a0${weight}`).join(", ") || "None"
            }
          >
            <Button small tone="quiet" aria-label={`Correct: ${titleOf(set)}`} onClick={() => setEdited(set)}>
              Correct
            </Button>
            <Button small tone="quiet" onClick={() => replace(set, [])}>
              Remove
            </Button>
          </Item>
        ))}
      </ItemList>
      {edited && (
        <TargetSetDialog
          title={titleOf(edited)}
          set={edited}
          types={types}
          onSave={(set) => replace(edited, [set])}
          onClose={() => setEdited(null)}
        />
      )}
    </Card>
  );
}
