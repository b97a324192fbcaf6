import { type ReactNode, useState } from "react";
import { fieldNoun } from "@/lib/common/nouns";
import { counted } from "@/lib/common/words";
import type { SessionRow } from "@/lib/schema/records/rows";
import { useAgentAction } from "../data/use-agent-action";
import { BulkExclusion } from "../records/bulk-exclusion";
import { DeleteButton } from "../records/delete-records";
import { fieldChoices } from "../records/filters";
import { idsBy, type Selection } from "../records/use-selection";
import { Button } from "../ui/button";
import { Select } from "../ui/field";
import { Form } from "../ui/form";
import { TAG_FIELDS, type TagField, TagInput } from "./tag-input";

export function BulkBar({ selection }: { selection: Selection<SessionRow> }): ReactNode {
  const { rows, ids, clear } = selection;
  const [field, setField] = useState<TagField>("trigger");
  const correct = useAgentAction("PATCH /api/v1/agents/{agent}/sessions");
  const noun = fieldNoun(field);
  const set = (value: string | null): void =>
    correct.edit(
      { body: { ids, [field]: value } },
      {
        said: `${value ? "Set" : "Cleared"} the ${noun} of ${counted(ids.length, "session")}.`,
        undo: idsBy(rows, ({ manual }) => manual[field]).map(([was, ids]) => ({ body: { ids, [field]: was } })),
        onDone: clear,
      },
    );
  return (
    <Form
      aria-label="Change the selected sessions"
      className="sticky bottom-3 mt-3 flex flex-wrap items-center gap-2 rounded-xl border border-line bg-card p-2 pl-4 shadow-lg"
      onSubmit={(value) => set(value("value"))}
    >
      <span className="mr-auto font-medium">{counted(ids.length, "session")} selected</span>
      <Select
        aria-label="What to set"
        choices={fieldChoices(TAG_FIELDS)}
        value={field}
        onChange={(event) => setField(event.target.value as TagField)}
      />
      <TagInput
        field={field}
        name="value"
        aria-label={`New ${noun}`}
        placeholder={`New ${noun}`}
        required
        className="w-40"
      />
      <Button type="submit" tone="primary" disabled={correct.isPending}>
        Apply
      </Button>
      {rows.some(({ manual }) => manual[field] !== null) && (
        <Button
          disabled={correct.isPending}
          title={`Take back the ${noun} that you set by hand`}
          onClick={() => set(null)}
        >
          Clear {noun}
        </Button>
      )}
      <BulkExclusion kind="sessions" selection={selection} />
      <DeleteButton kind="sessions" ids={ids} onDone={clear} />
    </Form>
  );
}
