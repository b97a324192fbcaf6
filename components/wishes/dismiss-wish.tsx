import type { ReactNode } from "react";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";

type Props = { wishKey: string; name: string; onDone?: () => void };

/** For a wish, a suggested one or a ghost. `name` completes the button's label. */
export function DismissWish({ wishKey: key, name, onDone }: Props): ReactNode {
  const change = useAgentAction("PATCH /api/v1/agents/{agent}/names", { done: "Dismissed." });
  const dismiss = (): void =>
    change.edit(
      { body: { kind: "wish", key, archived: true } },
      { undo: { body: { kind: "wish", key, archived: false } }, onDone },
    );
  return (
    <Button small tone="quiet" aria-label={`Dismiss ${name}`} disabled={change.isPending} onClick={dismiss}>
      Dismiss
    </Button>
  );
}
