"use client";

import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import { wasWishedFirst } from "@/lib/mind/figures/wishes-met";
import type { Wishlist } from "@/lib/schema/curation/rules";
import type { WishFigures } from "@/lib/schema/figures/mind";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { isRetired, NameList } from "../settings/name-list";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Input } from "../ui/field";
import { Form } from "../ui/form";
import { PageHeader } from "../ui/page-header";
import { Loaded } from "../ui/states";
import { GhostsCard } from "./ghosts-card";
import { SuggestionsCard } from "./suggestions-card";
import { Wish } from "./wish";

const STAGES: { state: WishFigures["state"]; title: string; meaning: string }[] = [
  { state: "wished", title: "Wished", meaning: "Named, but never used: a dotted spoke." },
  { state: "trying", title: "Trying", meaning: "Used, and not yet proven above 50%." },
  { state: "acquired", title: "Acquired", meaning: "Proven above 50% at some point." },
];

function AddWish(): ReactNode {
  const add = useAgentAction("POST /api/v1/agents/{agent}/wishes");
  return (
    <Form
      guarded
      className="flex gap-2"
      onSubmit={(value, form) => add.mutate({ body: { wish: value("wish") } }, { onSuccess: () => form.reset() })}
    >
      <Input name="wish" aria-label="An ability to wish for" placeholder="An ability to wish for" required />
      <Button type="submit">Add wish</Button>
    </Form>
  );
}

function headline({ wishes, ghosts }: Wishlist): string {
  const lacking = ghosts.filter(({ workedAt }) => workedAt === null).length;
  if (wishes.length === 0 && lacking > 0) return `It reaches for ${counted(lacking, "thing")}.`;
  const met = wishes.filter((wish) => wish.state === "acquired" && wasWishedFirst(wish)).length;
  if (wishes.length === 0) return "It has wished for nothing yet.";
  return `${counted(wishes.length, "wish", "wishes")}, and ${met || "none"} ${met > 1 ? "have" : "has"} come true.`;
}

export function WishesView(): ReactNode {
  const wishlist = useAgentQuery("GET /api/v1/agents/{agent}/wishes");
  return (
    <>
      <PageHeader title={wishlist.data ? headline(wishlist.data) : "Wishlist"} actions={<AddWish />}>
        What it says it lacks. A wish is met by the ability or tool of its name, or by one that you link.
      </PageHeader>
      <Loaded query={wishlist} className="h-72">
        {({ wishes, ghosts, suggestions }) => (
          <div className="grid gap-5 lg:grid-cols-3">
            {ghosts.length > 0 && <GhostsCard ghosts={ghosts} />}
            {STAGES.map(({ state, title, meaning }) => (
              <Card key={state} title={title} intro={meaning}>
                <ul>
                  {wishes
                    .filter((wish) => wish.state === state)
                    .sort((a, b) => b.mentions - a.mentions)
                    .map((wish) => (
                      <Wish key={wish.key} wish={wish} />
                    ))}
                </ul>
              </Card>
            ))}
            <SuggestionsCard suggestions={suggestions} />
            <Card title="Merged and dismissed">
              <NameList
                kind="wish"
                only={isRetired}
                empty={
                  <p className="text-[13px] text-muted">None. Any that you dismiss can be brought back from here.</p>
                }
              />
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}
