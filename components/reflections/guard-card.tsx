import type { ReactNode } from "react";
import { percent } from "@/lib/common/words";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Field, Input } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/states";

export function GuardCard(): ReactNode {
  const agent = useAgentQuery("GET /api/v1/agents/{agent}");
  const save = useAgentAction("PUT /api/v1/agents/{agent}", { done: "Saved, and every reflection was judged again." });
  const check = useAgentAction("POST /api/v1/agents/{agent}/novelty");
  return (
    <Card
      title="The novelty guard"
      intro="Each reflection is compared with the 20 before it. A repeat is kept, but adds no mention to a wish and is never fed back to the agent."
    >
      <Loaded query={agent}>
        {({ repeatThreshold }) => (
          <div className="grid gap-4">
            <Form
              key={repeatThreshold}
              guarded
              className="flex items-end gap-2"
              onSubmit={(value) =>
                save.edit(
                  { body: { repeatThreshold: Number(value("threshold")) / 100 } },
                  { undo: { body: { repeatThreshold } } },
                )
              }
            >
              <Field label="A repeat shares this % of its words" className="flex-1">
                <Input
                  name="threshold"
                  type="number"
                  min={30}
                  max={100}
                  required
                  defaultValue={Math.round(repeatThreshold * 100)}
                />
              </Field>
              <Button type="submit" disabled={save.isPending}>
                Save
              </Button>
            </Form>
            <Form
              className="flex items-end gap-2"
              onSubmit={(value) => check.mutate({ body: { text: value("thought") } })}
            >
              <Field label="Try a thought, without storing it" className="flex-1">
                <Input name="thought" required />
              </Field>
              <Button type="submit">Check</Button>
            </Form>
            <p role="status" className="text-[13px] empty:hidden">
              {check.data &&
                `${check.data.repeat ? "That would be a repeat" : "That would be new"}: the nearest recent thought is ${percent(check.data.likeness ?? 0)} alike.`}
            </p>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
