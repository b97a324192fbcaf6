import { type ReactNode, useState } from "react";
import type { Direction } from "@/lib/schema/gate/claims";
import { nameKey } from "@/lib/schema/names/keys";
import type { NameRef } from "@/lib/schema/records/rows";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Input, Select } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Loaded } from "../ui/states";

const SHOWN_AT_FIRST = 4;

function Pool({ directions, types }: { directions: Direction[]; types: NameRef[] }): ReactNode {
  const { timeZone } = useAgent();
  const [isWhole, setWhole] = useState(false);
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/directions/{id}");
  const add = useAgentAction("POST /api/v1/agents/{agent}/directions");
  const drop = ({ id, type, text }: Direction): void =>
    remove.edit({ id }, { said: "Removed.", undo: () => add.mutateAsync({ body: { type, text } }) });
  const detailOf = ({ type, byAgent, usedAt }: Direction): string =>
    [
      types.find(({ key }) => key === nameKey(type))?.label ?? type,
      byAgent ? "its own idea" : [],
      usedAt ? `used ${formatDay(usedAt, timeZone)}` : "not used yet",
    ]
      .flat()
      .join(" · ");
  return (
    <ItemList>
      {(isWhole ? directions : directions.slice(0, SHOWN_AT_FIRST)).map((direction) => (
        <Item key={direction.id} title={direction.text} detail={detailOf(direction)}>
          <Button small tone="quiet" aria-label={`Remove ${direction.text}`} onClick={() => drop(direction)}>
            Remove
          </Button>
        </Item>
      ))}
      {!isWhole && directions.length > SHOWN_AT_FIRST && (
        <li className="border-t border-line pt-2">
          <button type="button" className="link text-[13px] leading-6" onClick={() => setWhole(true)}>
            Show all {directions.length}
          </button>
        </li>
      )}
    </ItemList>
  );
}

export function DirectionsCard({ types }: { types: NameRef[] }): ReactNode {
  const pool = useAgentQuery("GET /api/v1/agents/{agent}/directions");
  const add = useAgentAction("POST /api/v1/agents/{agent}/directions", { done: "Added." });
  const [text, setText] = useState("");
  if (types.length === 0) return null;
  return (
    <Card
      title="Directions"
      intro="Things worth doing, offered with each briefing and refusal, the least recently used first."
    >
      <Loaded query={pool}>{({ directions }) => <Pool directions={directions} types={types} />}</Loaded>
      <Form
        unsaved={text.trim() !== ""}
        className="flex flex-wrap gap-2"
        onSubmit={(value) =>
          add.mutate({ body: { type: value("type"), text: text.trim() } }, { onSuccess: () => setText("") })
        }
      >
        <Input
          aria-label="Something worth doing"
          placeholder="Something worth doing"
          required
          maxLength={300}
          className="w-full"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Select
          name="type"
          aria-label="The direction's activity"
          choices={types.map(({ key, label }) => ({ value: key, label }))}
          className="w-28 flex-1"
        />
        <Button type="submit" disabled={add.isPending}>
          Add
        </Button>
      </Form>
    </Card>
  );
}
