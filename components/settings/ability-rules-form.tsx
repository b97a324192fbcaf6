import { max } from "d3-array";
import { type ReactNode, useId, useState } from "react";
import { counted } from "@/lib/common/words";
import { ABILITY_LABELS } from "@/lib/mind/abilities/labels";
import type { AbilityRule, AbilityRulePreview } from "@/lib/schema/abilities/rules";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { type AbilityDraft, AbilityRuleRow } from "./ability-rule-row";

function toDraft({ ability, field, patterns }: AbilityRule, id: number): AbilityDraft {
  return { id, ability: ability ?? "", field, patterns: patterns.join(", ") };
}

function toRule({ ability, field, patterns }: AbilityDraft): AbilityRule {
  return { ability: ability.trim() || null, field, patterns: patterns.split(",").flatMap((name) => name.trim() || []) };
}

function Changes({ preview: { attempts, changes } }: { preview: AbilityRulePreview }): ReactNode {
  return (
    <div role="status" className="wrap-anywhere">
      <p className="font-medium">
        Of the {counted(attempts, "call")} that declare no ability,{" "}
        {changes.length === 0 ? "none would change." : "these would change:"}
      </p>
      <ul className="text-[13px] text-muted">
        {changes.map(({ from, to, count, examples }) => (
          <li key={`${from} ${to}`}>
            {counted(count, "call")}: {from ?? "bookkeeping"} → {to ?? "bookkeeping"} ({examples.join(", ")})
          </li>
        ))}
      </ul>
    </div>
  );
}

export function AbilityRulesForm({ saved }: { saved: AbilityRule[] }): ReactNode {
  const [drafts, setDrafts] = useState(() => saved.map(toDraft));
  const suggestions = useId();
  const preview = useAgentAction("POST /api/v1/agents/{agent}/ability-rules/preview");
  const save = useAgentAction("PUT /api/v1/agents/{agent}/ability-rules", { done: "Saved, and applied to history." });
  const body = { rules: drafts.map(toRule) };
  const isChanged = JSON.stringify(body.rules) !== JSON.stringify(saved.map(toDraft).map(toRule));
  const edit = (next: AbilityDraft[]): void => {
    setDrafts(next);
    preview.reset();
  };
  const blank: AbilityDraft = {
    id: (max(drafts, ({ id }) => id) ?? 0) + 1,
    ability: "",
    field: "program",
    patterns: "",
  };
  return (
    <Form className="grid gap-3" unsaved={isChanged} onSubmit={() => preview.mutate({ body })}>
      <ol>
        {drafts.map((draft, index) => (
          <AbilityRuleRow
            key={draft.id}
            draft={draft}
            number={index + 1}
            suggestions={suggestions}
            onChange={(changes) => edit(drafts.with(index, { ...draft, ...changes }))}
            onMoveUp={index === 0 ? undefined : () => edit(drafts.toSpliced(index, 1).toSpliced(index - 1, 0, draft))}
            onRemove={() => edit(drafts.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <datalist id={suggestions}>
        {Object.values(ABILITY_LABELS).map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <div className="flex flex-wrap justify-between gap-2">
        <Button onClick={() => edit([...drafts, blank])}>Add a rule</Button>
        <Button type="submit" tone="primary" disabled={preview.isPending}>
          Preview
        </Button>
      </div>
      {preview.data && (
        <div className="grid gap-3 rounded-xl bg-wash p-3">
          <Changes preview={preview.data} />
          <Button
            tone="primary"
            className="justify-self-start"
            disabled={save.isPending}
            onClick={() => save.edit({ body }, { undo: { body: { rules: saved } } })}
          >
            Save and apply
          </Button>
        </div>
      )}
    </Form>
  );
}
