import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import type { ExclusionRuleInput } from "@/lib/schema/curation/exclusions";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Item, ItemList } from "../ui/item-list";
import { Loaded } from "../ui/states";
import { BUILT_IN, describeRule } from "./rule-words";

export function RulesCard(): ReactNode {
  const exclusions = useAgentQuery("GET /api/v1/agents/{agent}/exclusions");
  const toggle = useAgentAction("PATCH /api/v1/agents/{agent}/exclusions/{id}");
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/exclusions/{id}");
  const add = useAgentAction("POST /api/v1/agents/{agent}/exclusions");
  const drop = ({ id, field, match, value }: ExclusionRuleInput & { id: string }): void =>
    remove.edit({ id }, { said: "Removed.", undo: () => add.mutateAsync({ body: { field, match, value } }) });
  return (
    <Card title="Exclusion rules" intro="Each applies to all of history. Remove one, and its records count again.">
      <Loaded query={exclusions} className="h-60">
        {({ builtIn, rules, manual }) => (
          <ItemList>
            {builtIn.map(({ id, active, excluded }) => (
              <Item key={id} title={BUILT_IN[id]} detail={active ? counted(excluded, "record") : "Switched off"}>
                <Button
                  small
                  disabled={toggle.isPending}
                  onClick={() => toggle.mutate({ id, body: { active: !active } })}
                >
                  {active ? "Switch off" : "Switch on"}
                </Button>
              </Item>
            ))}
            {rules.map((rule) => (
              <Item key={rule.id} title={describeRule(rule)} detail={counted(rule.excluded, "record")}>
                <Button small disabled={remove.isPending} onClick={() => drop(rule)}>
                  Remove
                </Button>
              </Item>
            ))}
            {manual > 0 && <Item title="Set aside one by one" detail={counted(manual, "record")} />}
          </ItemList>
        )}
      </Loaded>
    </Card>
  );
}
