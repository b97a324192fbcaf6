import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Lets something wide, such as a table on a phone, scroll sideways by touch or keyboard. */
export function Scroller({ label, className, ...props }: ComponentProps<"section"> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
  return <section aria-label={label} tabIndex={0} className={clsx("relative overflow-x-auto", className)} {...props} />;
}
