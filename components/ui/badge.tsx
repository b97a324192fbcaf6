import clsx from "clsx";
import type { ReactNode } from "react";

const TONES = {
  plain: "border-line text-muted",
  accent: "border-link/40 text-link",
  wish: "border-wish/40 text-wish",
  danger: "border-danger/40 text-danger",
};

export function Badge({
  tone = "plain",
  title,
  children,
}: {
  tone?: keyof typeof TONES;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        "inline-block max-w-full truncate rounded-full border px-2 align-middle text-xs leading-5 font-normal",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
