import type { ReactNode } from "react";
import type { NameRef } from "@/lib/schema/records/rows";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Item, ItemList } from "../ui/item-list";

export function StrayTypes({ types }: { types: NameRef[] }): ReactNode {
  const adopt = useAgentAction("PUT /api/v1/agents/{agent}");
  if (types.length === 0) return null;
  return (
    <ItemList>
      {types.map(({ key, label }) => (
        <Item
          key={key}
          title={label}
          detail="A record brought this activity in while the gate was enforced, so it cannot be claimed."
        >
          <Button small onClick={() => adopt.mutate({ body: { activityTypes: [{ key }] } })}>
            Allow it
          </Button>
        </Item>
      ))}
    </ItemList>
  );
}
