"use client";

import * as Popover from "@radix-ui/react-popover";
import { type ReactNode, useState } from "react";
import { Button } from "./button";

export const MENU_ITEM =
  "flex w-full items-center justify-between gap-3 rounded-lg px-2.5 py-2 text-left hover:bg-wash aria-[current=true]:font-semibold";

type Props = { label: string; value: ReactNode; align?: "start" | "end"; children: (close: () => void) => ReactNode };

/** A button that shows its current value, and opens a panel to change it. */
export function Menu({ label, value, align = "start", children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button className="max-w-full min-w-0 shrink!">
          <span className="sr-only">{label}: </span>
          <span className="truncate">{value}</span>
          <svg aria-hidden="true" viewBox="0 0 10 6" className="w-2.5 shrink-0 fill-none stroke-muted stroke-[1.5]">
            <path d="m1 1 4 4 4-4" />
          </svg>
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={12}
          className="z-40 max-h-(--radix-popover-content-available-height) w-80 max-w-[calc(100vw-24px)] overflow-y-auto rounded-xl border border-line bg-card p-1.5 shadow-lg"
        >
          {children(() => setOpen(false))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
