import type { ReactNode } from "react";

type Props = { title: ReactNode /** One muted line under it. */; children?: ReactNode; actions?: ReactNode };

export function PageHeader({ title, children, actions }: Props): ReactNode {
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 pt-6 pb-4 sm:gap-y-0">
      <h1 className="w-full font-serif text-[26px] leading-tight text-pretty wrap-anywhere sm:text-[32px]">{title}</h1>
      <p className="grid min-w-0 flex-1 basis-80 content-center text-[13px] text-muted sm:min-h-9">
        <span>{children}</span>
      </p>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}
