import type { ReactNode } from "react";
import type { TypeRule } from "@/lib/schema/curation/rules";
import { fieldChoices } from "../records/filters";
import { TagInput } from "../sessions/tag-input";
import { Button } from "../ui/button";
import { Input, Select } from "../ui/field";

/** A rule as it is typed. */
export type RuleDraft = { id: number; type: string; field: TypeRule["field"]; words: string; percent: string };

const FIELDS = ["tools", "topics", "project", "wake", "summary", "notes"];

type Props = {
  draft: RuleDraft;
  number: number;
  onChange: (changes: Partial<RuleDraft>) => void;
  onMoveUp?: () => void;
  onRemove: () => void;
};

export function TypeRuleRow({
  draft: { type, field, words, percent },
  number,
  onChange,
  onMoveUp,
  onRemove,
}: Props): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-2 border-t border-line py-2 text-[13px] text-muted">
      <span className="w-4 tabular-nums">{number}</span>
      <TagInput
        field="type"
        aria-label={`Activity of rule ${number}`}
        required
        className="w-24"
        value={type}
        onChange={(event) => onChange({ type: event.target.value })}
      />
      if
      <Select
        aria-label={`Field of rule ${number}`}
        choices={fieldChoices(FIELDS)}
        value={field}
        onChange={(event) => onChange({ field: event.target.value as TypeRule["field"] })}
      />
      <Input
        aria-label={`Words of rule ${number}`}
        placeholder="words, with commas; * for anything"
        required
        className="flex-1 basis-44"
        value={words}
        title={words}
        onChange={(event) => onChange({ words: event.target.value })}
      />
      {(field === "tools" || field === "topics") && (
        <span className="flex items-center gap-1">
          ≥
          <Input
            aria-label={`Least percentage of calls for rule ${number}`}
            type="number"
            min={0}
            max={100}
            className="w-16 px-2"
            value={percent}
            onChange={(event) => onChange({ percent: event.target.value })}
          />
          % of calls
        </span>
      )}
      <span className="ml-auto flex">
        <Button small tone="quiet" aria-label={`Move rule ${number} up`} disabled={!onMoveUp} onClick={onMoveUp}>
          ↑
        </Button>
        <Button small tone="quiet" aria-label={`Remove rule ${number}`} onClick={onRemove}>
          ×
        </Button>
      </span>
    </li>
  );
}
