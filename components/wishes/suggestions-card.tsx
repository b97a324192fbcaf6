import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import type { WishSuggestion } from "@/lib/schema/curation/rules";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Item, ItemList } from "../ui/item-list";
import { DismissWish } from "./dismiss-wish";

function evidenceOf({ from, count, example }: WishSuggestion): string {
  const times = count === 1 ? "once" : counted(count, "time");
  const why = {
    wording: `Said ${times}`,
    "missing-tool": `Called ${times}, but there is no such tool`,
    unanswered: `Asked ${times}, with no answer`,
  }[from];
  return example ? `${why}: “${example}”` : `${why}.`;
}

export function SuggestionsCard({ suggestions }: { suggestions: WishSuggestion[] }): ReactNode {
  const add = useAgentAction("POST /api/v1/agents/{agent}/wishes");
  return (
    <Card
      title="Suggested"
      className="lg:col-span-2"
      intro="From how it words its reflections, from calls to tools that don't exist, and from questions that keep going unanswered."
    >
      <ItemList>
        {suggestions.map((suggestion) => {
          const { wish, reflectionIds } = suggestion;
          return (
            <Item key={wish} title={<span className="font-medium">{wish}</span>} detail={evidenceOf(suggestion)}>
              <Button
                small
                aria-label={`Confirm ${wish}`}
                onClick={() => add.mutate({ body: { wish, reflectionIds } })}
              >
                Confirm
              </Button>
              <DismissWish wishKey={wish} name={wish} />
            </Item>
          );
        })}
      </ItemList>
      {suggestions.length === 0 && <p className="text-[13px] text-muted">Nothing to suggest just now.</p>}
    </Card>
  );
}
