import { type ReactNode, useState } from "react";
import { counted, listed, percent } from "@/lib/common/words";
import type { ExclusionPreview, ExclusionRuleInput } from "@/lib/schema/curation/exclusions";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { type Choice, Input, Select } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Loaded } from "../ui/states";
import { describeRule, FIELDS, MATCHES } from "./rule-words";

function choicesOf(labels: Record<string, string>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

function describePreview({ sessions, attempts, reflections }: ExclusionPreview): string {
  const parts = Object.entries({ session: sessions, call: attempts, reflection: reflections }).flatMap(
    ([noun, count]) => (count > 0 ? counted(count, noun) : []),
  );
  return parts.length > 0
    ? `This would set aside ${listed(parts)}.`
    : "Nothing that counts now matches this. It would still apply to what arrives later.";
}

function Preview({ rule, onAdded }: { rule: ExclusionRuleInput; onAdded: () => void }): ReactNode {
  const preview = useAgentQuery("POST /api/v1/agents/{agent}/exclusions/preview", { body: rule });
  const add = useAgentAction("POST /api/v1/agents/{agent}/exclusions");
  return (
    <div className="mt-3 rounded-xl bg-wash p-3 wrap-anywhere">
      <Loaded query={preview} className="h-20">
        {(found) => (
          <>
            <p className="font-medium">{describeRule(rule)}</p>
            <p role="status">{describePreview(found)}</p>
            <ul className="my-2 text-[13px] text-muted">
              {found.examples.map((example) => (
                <li key={example}>“{example}”</li>
              ))}
            </ul>
            <Button
              tone="primary"
              disabled={add.isPending}
              onClick={() => add.mutateAsync({ body: rule }).then(onAdded, () => {})}
            >
              Add this rule
            </Button>
          </>
        )}
      </Loaded>
    </div>
  );
}

export function NewRuleCard(): ReactNode {
  const suggestions = useAgentQuery("GET /api/v1/agents/{agent}/exclusions").data?.suggestions ?? [];
  const [rule, setRule] = useState<ExclusionRuleInput>();
  return (
    <Card
      title="A new rule"
      intro="Set aside what fails by design. Leave real failures in: they are what the portrait is for."
    >
      <ItemList>
        {suggestions.map(({ failed, shareOfFailures, ...suggested }) => (
          <Item
            key={describeRule(suggested)}
            title={describeRule(suggested)}
            detail={`Suggested: ${counted(failed, "failure")} share it, ${percent(shareOfFailures)} of all.`}
          >
            <Button small onClick={() => setRule(suggested)}>
              Look at it
            </Button>
          </Item>
        ))}
      </ItemList>
      <Form
        className="grid grid-cols-2 gap-2"
        // A preview holds only for what it was made of.
        onChange={() => setRule(undefined)}
        onSubmit={(value) =>
          setRule({ field: value("field"), match: value("match"), value: value("value") } as ExclusionRuleInput)
        }
      >
        <Select name="field" aria-label="Field" choices={choicesOf(FIELDS)} />
        <Select name="match" aria-label="Match" choices={choicesOf(MATCHES)} />
        <div className="col-span-2 flex gap-2">
          <Input
            name="value"
            aria-label="Text to match"
            placeholder="Text to match, in any letter case"
            required
            className="flex-1"
          />
          <Button type="submit">Preview</Button>
        </div>
      </Form>
      {rule && <Preview key={describeRule(rule)} rule={rule} onAdded={() => setRule(undefined)} />}
    </Card>
  );
}
