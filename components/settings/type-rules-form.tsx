import { max } from "d3-array";
import { type ReactNode, useState } from "react";
import { counted, whole } from "@/lib/common/words";
import { TYPE_PRESETS } from "@/lib/mind/curation/type-presets";
import type { TypeRule, TypeRulePreview } from "@/lib/schema/curation/rules";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { type RuleDraft, TypeRuleRow } from "./type-rule-row";

function toDrafts(rules: TypeRule[]): RuleDraft[] {
  return rules.map(({ type, field, words, minShare }, id) => ({
    id,
    type,
    field,
    words: words.join(", "),
    percent: String(Math.round(minShare * 100)),
  }));
}

function toRule({ type, field, words, percent }: RuleDraft): TypeRule {
  return { type, field, words: words.split(",").flatMap((word) => word.trim() || []), minShare: Number(percent) / 100 };
}

function Preview({ preview: { sessions, typed, changes } }: { preview: TypeRulePreview }): ReactNode {
  return (
    <div role="status">
      <p className="font-medium">
        These rules give an activity to {whole(typed)} of the {counted(sessions, "session")} that have no other.{" "}
        {changes.length === 0 && "None would change."}
      </p>
      <ul className="text-[13px] text-muted">
        {changes.map(({ from, to, count }) => (
          <li key={`${from} ${to}`}>
            {counted(count, "session")}: {from ?? "no activity"} → {to ?? "no activity"}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function TypeRulesForm({ saved }: { saved: TypeRule[] }): ReactNode {
  const [drafts, setDrafts] = useState(() => toDrafts(saved));
  const preview = useAgentAction("POST /api/v1/agents/{agent}/type-rules/preview");
  const save = useAgentAction("PUT /api/v1/agents/{agent}/type-rules", {
    done: "Saved, and the sessions were classified again.",
  });
  const body = { rules: drafts.map(toRule) };
  const isChanged = JSON.stringify(body.rules) !== JSON.stringify(toDrafts(saved).map(toRule));
  const edit = (next: RuleDraft[]): void => {
    setDrafts(next);
    preview.reset();
  };
  const blank: RuleDraft = {
    id: (max(drafts, ({ id }) => id) ?? 0) + 1,
    type: "",
    field: "tools",
    words: "",
    percent: "0",
  };
  return (
    <Form className="grid gap-3" unsaved={isChanged} onSubmit={() => preview.mutate({ body })}>
      <ol>
        {drafts.map((draft, index) => (
          <TypeRuleRow
            key={draft.id}
            draft={draft}
            number={index + 1}
            onChange={(changes) => edit(drafts.with(index, { ...draft, ...changes }))}
            onMoveUp={index === 0 ? undefined : () => edit(drafts.toSpliced(index, 1).toSpliced(index - 1, 0, draft))}
            onRemove={() => edit(drafts.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => edit([...drafts, blank])}>Add a rule</Button>
        <Button onClick={() => edit(toDrafts(TYPE_PRESETS.coding))}>Coding preset</Button>
        <Button onClick={() => edit(toDrafts(TYPE_PRESETS.assistant))}>Assistant preset</Button>
        <Button type="submit" tone="primary" className="sm:ml-auto" disabled={preview.isPending}>
          Preview
        </Button>
      </div>
      {preview.data && (
        <div className="grid gap-3 rounded-xl bg-wash p-3">
          <Preview preview={preview.data} />
          <Button
            tone="primary"
            className="justify-self-start"
            disabled={save.isPending}
            onClick={() => save.edit({ body }, { undo: { body: { rules: saved } } })}
          >
            Save and reclassify
          </Button>
        </div>
      )}
    </Form>
  );
}
