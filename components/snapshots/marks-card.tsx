import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Input } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";

export function MarksCard(): ReactNode {
  const { href } = useAgent();
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/marks");
  const add = useAgentAction("POST /api/v1/agents/{agent}/marks");
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/marks/{id}");
  return (
    <Card title="Marked dates" intro="Mark a change, and compare the four weeks on either side.">
      <ItemList>
        {data?.marks.map(({ id, label, day, before, after }) => (
          <Item key={id} title={label} detail={formatDay(day)}>
            <Link href={href("/compare", { before, after })}>Before and after</Link>
            <Button small tone="quiet" aria-label={`Remove ${label}`} onClick={() => remove.mutate({ id })}>
              Remove
            </Button>
          </Item>
        ))}
      </ItemList>
      <Form
        className="flex flex-wrap gap-2"
        onSubmit={(value, form) =>
          add.mutate({ body: { label: value("label"), day: value("day") } }, { onSuccess: () => form.reset() })
        }
      >
        <Input name="label" aria-label="What changed" placeholder="New prompt" required className="flex-1 basis-28" />
        <Input name="day" type="date" aria-label="On which date" required />
        <Button type="submit">Mark</Button>
      </Form>
    </Card>
  );
}
