import type { ReactNode } from "react";

/** A large figure. Put several in a `<dl>`. */
export function Stat({ label, value, children }: { label: string; value: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-[13px] text-muted">{label}</dt>
      <dd className="truncate font-serif text-[28px] leading-9 sm:text-[32px]">{value}</dd>
      {children && <dd className="text-[13px] text-muted">{children}</dd>}
    </div>
  );
}
