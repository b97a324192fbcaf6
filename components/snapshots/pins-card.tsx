import type { ReactNode } from "react";
import type { PortraitWeek } from "@/lib/schema/figures/portrait";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { useUrlState } from "../data/use-url-state";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ConfirmButton } from "../ui/confirm-button";
import { formatDay } from "../ui/dates";
import { Input } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";
import { weeksQuery } from "./query";

export function PinsCard({ week }: { week: PortraitWeek }): ReactNode {
  const { href, timeZone } = useAgent();
  const [params] = useUrlState();
  const { lookback } = weeksQuery(params);
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/pins");
  const add = useAgentAction("POST /api/v1/agents/{agent}/pins");
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/pins/{id}");
  return (
    <Card
      title="Pinned snapshots"
      className="self-start"
      intro="A pin freezes a week's counts. Nothing that arrives or is corrected later changes it."
    >
      <ItemList>
        {data?.pins.map(({ id, label, period, createdAt }) => (
          <Item key={id} title={label} detail={`${period.label}, pinned ${formatDay(createdAt, timeZone)}`}>
            <Link href={href("/compare", { before: `pin:${id}`, lens: params.lens })}>Compare with now</Link>
            <ConfirmButton
              small
              action="Remove"
              question={`Remove “${label}”?`}
              consequence="Its frozen counts are lost, and any link fixed on it stops working."
              onConfirm={() => remove.mutate({ id })}
            />
          </Item>
        ))}
      </ItemList>
      <Form
        guarded
        className="flex flex-wrap gap-2"
        onSubmit={(value, form) =>
          add.mutate(
            { body: { label: value("label"), period: week.week, lookback } },
            { onSuccess: () => form.reset() },
          )
        }
      >
        <Input
          name="label"
          aria-label="Label for the pin"
          placeholder="Before the rewrite"
          required
          className="flex-1 basis-28"
        />
        <Button type="submit">Pin the week of {formatDay(week.firstDay)}</Button>
      </Form>
    </Card>
  );
}
