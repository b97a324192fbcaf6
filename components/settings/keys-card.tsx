import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ConfirmButton } from "../ui/confirm-button";
import { formatDay } from "../ui/dates";
import { Input } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Snippet } from "../ui/snippet";

export function KeysCard(): ReactNode {
  const { timeZone } = useAgent();
  const keys = useAgentQuery("GET /api/v1/agents/{agent}/keys").data?.keys ?? [];
  const create = useAgentAction("POST /api/v1/agents/{agent}/keys");
  const revoke = useAgentAction("DELETE /api/v1/agents/{agent}/keys/{id}");
  const fresh = keys.some(({ id }) => id === create.data?.id) ? create.data : undefined;
  return (
    <Card
      title="Keys"
      intro="With a key the agent sends its records and reads its own figures. It cannot change its targets, rules or tags."
    >
      <ItemList>
        {keys.map(({ id, label, hint, createdAt }) => (
          <Item
            key={id}
            title={label ?? "Unnamed key"}
            detail={`Ends in ${hint}, made ${formatDay(createdAt, timeZone)}`}
          >
            <ConfirmButton
              small
              action="Revoke"
              question="Revoke this key?"
              consequence="Whatever uses it is refused from now on."
              onConfirm={() => revoke.mutate({ id })}
            />
          </Item>
        ))}
      </ItemList>
      <Form
        className="flex gap-2"
        onSubmit={(value, form) =>
          create.mutate({ body: { label: value("label") || undefined } }, { onSuccess: () => form.reset() })
        }
      >
        <Input
          name="label"
          aria-label="What the key is for"
          placeholder="What it is for (optional)"
          className="flex-1"
        />
        <Button type="submit" disabled={create.isPending}>
          Make a key
        </Button>
      </Form>
      {fresh && (
        <div className="mt-3 grid gap-2">
          <Snippet label="the key">{fresh.key}</Snippet>
          <p className="text-[13px] text-muted">Copy it now: only its hash is kept.</p>
        </div>
      )}
    </Card>
  );
}
