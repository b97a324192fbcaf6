import { type ReactNode, useState } from "react";
import { useUrlState } from "../data/use-url-state";
import { Button } from "../ui/button";

export function Pager({ next }: { next: string | null }): ReactNode {
  const [{ cursor }, setUrl] = useUrlState();
  // A cursor leads only to older rows, so the way back is remembered. After a reload, it is to the newest.
  const [newerOf] = useState(() => new Map<string, string | undefined>());
  const turnTo = (to: string | undefined): void => {
    setUrl({ cursor: to });
    document.querySelector("search")?.scrollIntoView({ block: "nearest" });
  };
  const older = (): void => {
    if (next) newerOf.set(next, cursor);
    turnTo(next ?? undefined);
  };
  if (!cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="mt-3 flex justify-between gap-2">
      <Button disabled={!cursor} onClick={() => turnTo(newerOf.get(cursor ?? ""))}>
        Newer
      </Button>
      <Button disabled={!next} onClick={older}>
        Older
      </Button>
    </nav>
  );
}
