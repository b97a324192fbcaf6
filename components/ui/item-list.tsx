import type { ReactNode } from "react";

export function ItemList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="mb-3 empty:hidden">{children}</ul>;
}

/** A named thing with a line of detail, and its actions opposite. */
export function Item({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t border-line py-2.5">
      <div className="min-w-0 flex-1 basis-36 wrap-anywhere">
        <div>{title}</div>
        {detail && <div className="text-[13px] text-muted">{detail}</div>}
      </div>
      {children}
    </li>
  );
}
