import clsx from "clsx";
import type { ReactNode } from "react";

type Props = {
  title?: string;
  /** A hint or controls, opposite the title. */
  aside?: ReactNode;
  /** A sentence under the title. */
  intro?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
};

export function Card({ title, aside, intro, id, className, children }: Props): ReactNode {
  return (
    <section
      id={id}
      aria-label={title}
      className={clsx("min-w-0 scroll-mt-4 rounded-2xl border border-line bg-card p-4 sm:p-5", className)}
    >
      {title && (
        <header className="mb-3 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <h2 className="font-semibold">{title}</h2>
          {aside && <div className="flex min-w-0 flex-wrap items-center gap-2 text-[13px] text-muted">{aside}</div>}
        </header>
      )}
      {intro && <p className="-mt-1 mb-4 max-w-prose text-[13px] text-muted">{intro}</p>}
      {children}
    </section>
  );
}
