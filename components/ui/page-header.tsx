import type { ReactNode } from "react";

type Props = { title: ReactNode /** One muted line under it. */; children?: ReactNode; actions?: ReactNode };

export function PageHeader({ title, children, actions }: Props): ReactNode {
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3 py-6">
      <div className="min-w-0 flex-1 basis-80">
        <h1 className="font-serif text-[26px] leading-tight text-pretty wrap-anywhere sm:text-[32px]">{title}</h1>
        {children && <p className="mt-1 text-[13px] text-muted">{children}</p>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}
