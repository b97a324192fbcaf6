import { type ReactNode, useState } from "react";
import { shorten } from "@/lib/common/words";
import type { Ghost } from "@/lib/schema/ghosts/ghosts";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useNames } from "../data/use-names";
import { nameChoices } from "../records/name-choices";
import { Button } from "../ui/button";
import { Field, Input, Select } from "../ui/field";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { DismissWish } from "./dismiss-wish";

type Props = { ghost: Ghost; onSettled?: () => void };

/** What can be done about a ghost: suggest it to the agent, follow it as a wish, or dismiss it. */
export function GhostSteps({ ghost: { key, label }, onSettled }: Props): ReactNode {
  const { href } = useAgent();
  const activities = useNames("type").filter(({ archived }) => !archived);
  const [isDirecting, setDirecting] = useState(false);
  const wish = useAgentAction("POST /api/v1/agents/{agent}/wishes", { done: "It is on the wishlist." });
  const direct = useAgentAction("POST /api/v1/agents/{agent}/directions", {
    done: "Its next briefing will suggest it.",
  });
  if (isDirecting && !direct.isSuccess)
    return (
      <Form
        className="flex w-full flex-wrap items-end gap-2"
        onSubmit={(value) => direct.mutate({ body: { type: value("type"), text: value("text") } })}
      >
        <Field label="What its briefing suggests" className="flex-1 basis-56">
          <Input name="text" required defaultValue={`Work on “${shorten(label, 200)}”`} />
        </Field>
        <Field label="As the activity">
          <Select name="type" choices={nameChoices(activities)} />
        </Field>
        <Button type="submit" tone="primary" disabled={direct.isPending}>
          Add the direction
        </Button>
        <Button tone="quiet" onClick={() => setDirecting(false)}>
          Cancel
        </Button>
      </Form>
    );
  return (
    <div className="flex flex-wrap items-center gap-2 text-[13px]">
      {direct.isSuccess && <Link href={href("/rules")}>See the direction</Link>}
      {!direct.isSuccess && activities.length > 0 && (
        <Button small onClick={() => setDirecting(true)}>
          Make it a direction
        </Button>
      )}
      <Button
        small
        disabled={wish.isPending}
        onClick={() => wish.mutateAsync({ body: { wish: label } }).then(onSettled, () => {})}
      >
        Make it a wish
      </Button>
      <DismissWish wishKey={key} name={`the ghost ${label}`} onDone={onSettled} />
    </div>
  );
}
