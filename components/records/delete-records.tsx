import type { ReactNode } from "react";
import { countedRecords } from "@/lib/common/nouns";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import { useAgentAction } from "../data/use-agent-action";
import { ConfirmButton } from "../ui/confirm-button";
import { BulkExclusion } from "./bulk-exclusion";
import type { Selection } from "./use-selection";

type Props = { kind: RecordKind; ids: string[]; small?: boolean; onDone: () => void };

export function DeleteButton({ kind, ids, small, onDone }: Props): ReactNode {
  const sessions = useAgentAction("DELETE /api/v1/agents/{agent}/sessions", { done: "Deleted." });
  const others = useAgentAction(`DELETE /api/v1/agents/{agent}/${kind === "attempts" ? kind : "reflections"}`, {
    done: "Deleted.",
  });
  const remove = (): void => {
    if (kind === "sessions") sessions.mutate({ query: { contents: true }, body: { ids } });
    else others.mutate({ body: { ids } });
    onDone();
  };
  const contents = kind === "sessions" ? "A session's calls, reflections and tokens go with it. " : "";
  return (
    <ConfirmButton
      small={small}
      action="Delete"
      question={`Delete ${countedRecords(ids.length, kind)} for good?`}
      consequence={`${contents}A record that is sent or imported again comes back; to keep one out of the figures, set it aside instead.`}
      onConfirm={remove}
    />
  );
}

export function Tick({ selection, ids, label }: { selection: Selection; ids: string[]; label: string }): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={label}
      className="size-4 shrink-0 align-middle"
      checked={ids.length > 0 && ids.every(selection.has)}
      onChange={({ target }) => selection.set(ids, target.checked)}
    />
  );
}

export function SelectionBar({ kind, selection }: { kind: RecordKind; selection: Selection }): ReactNode {
  const { ids, clear } = selection;
  if (ids.length === 0) return null;
  return (
    <div className="sticky bottom-3 mt-3 flex flex-wrap items-center gap-2 rounded-xl border border-line bg-card p-2 pl-4 shadow-lg">
      <span className="mr-auto font-medium max-sm:w-full">{countedRecords(ids.length, kind)} selected</span>
      <BulkExclusion kind={kind} selection={selection} />
      <DeleteButton kind={kind} ids={ids} onDone={clear} />
    </div>
  );
}
