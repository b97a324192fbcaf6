import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const TONES = {
  plain: "border-line bg-card hover:border-edge",
  primary: "border-accent bg-accent font-medium text-card hover:border-link hover:bg-link",
  danger: "border-line bg-card text-danger hover:border-danger",
  quiet: "border-transparent text-muted hover:bg-wash hover:text-ink",
};

type Look = { tone?: keyof typeof TONES; small?: boolean };

/** For a link that should look like a button. */
export function buttonClass({ tone = "plain", small = false }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg border whitespace-nowrap transition-colors disabled:opacity-50",
    small ? "h-7 px-2.5 text-[13px]" : "h-9 px-3.5 text-sm",
    TONES[tone],
  );
}

export function Button({ tone, small, className, ...props }: ComponentProps<"button"> & Look): ReactNode {
  return <button type="button" className={clsx(buttonClass({ tone, small }), className)} {...props} />;
}
