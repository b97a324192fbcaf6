import { type ReactNode, useState } from "react";
import type { GateState } from "@/lib/schema/gate/claims";
import { LIMITS } from "@/lib/schema/limits";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Input, Select } from "../ui/field";
import { Form, type FormValues } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";

/** No type's key is empty. */
const A_PROJECT = "";
const EXPIRY_CHECK_MS = 10_000;
const LENGTHS = [
  { value: "4", label: "4 hours" },
  { value: "24", label: "a day" },
  { value: "72", label: "3 days" },
  { value: "168", label: "a week" },
];

export function FocusCard({ gate: { focuses, types } }: { gate: GateState }): ReactNode {
  const { timeZone } = useAgent();
  // A focus runs out without a write, so live updates would not notice.
  useAgentQuery("GET /api/v1/agents/{agent}/gate", {}, { enabled: focuses.length > 0, refreshMs: EXPIRY_CHECK_MS });
  const [type, setType] = useState(types[0]?.key ?? A_PROJECT);
  const grant = useAgentAction("POST /api/v1/agents/{agent}/focus");
  const end = useAgentAction("DELETE /api/v1/agents/{agent}/focus/{id}");
  const choices = [
    ...types.map(({ key, label }) => ({ value: key, label })),
    { value: A_PROJECT, label: "A project…" },
  ];
  const submit = (value: FormValues): void =>
    grant.mutate({
      body: { ...(type === A_PROJECT ? { project: value("project") } : { type }), hours: Number(value("hours")) },
    });
  const endNow = ({ id, type, project, until }: GateState["focuses"][number]): void => {
    const body = { type: type?.key, project: project ?? undefined, until };
    end.edit({ id }, { said: "The focus has ended.", undo: () => grant.mutateAsync({ body }) });
  };
  return (
    <Card
      title="Focus"
      intro="Depth needs streaks. For a while, let one activity or project through whatever the rules say."
    >
      <ItemList>
        {focuses.map((focus) => (
          <Item
            key={focus.id}
            title={focus.type?.label ?? `Project ${focus.project}`}
            detail={`Until ${formatMoment(focus.until, timeZone)}`}
          >
            <Button small onClick={() => endNow(focus)}>
              End now
            </Button>
          </Item>
        ))}
      </ItemList>
      <Form className="flex flex-wrap gap-2" onSubmit={submit}>
        <Select
          aria-label="Focus on"
          choices={choices}
          value={type}
          onChange={(event) => setType(event.target.value)}
          className="min-w-32 flex-1"
        />
        {type === A_PROJECT && (
          <Input
            name="project"
            aria-label="Project"
            placeholder="Its name"
            required
            maxLength={LIMITS.nameLength}
            className="w-32 grow"
          />
        )}
        <Select name="hours" aria-label="For how long" choices={LENGTHS} defaultValue="24" />
        <Button type="submit" disabled={grant.isPending}>
          Grant
        </Button>
      </Form>
    </Card>
  );
}
