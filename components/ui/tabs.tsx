"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { Link } from "./link";

/** Links between the pages of one section. Each `path` is under the current agent. */
export function Tabs({ label, tabs }: { label: string; tabs: { path: string; label: string }[] }): ReactNode {
  const { href } = useAgent();
  const pathname = usePathname();
  return (
    <nav aria-label={label} className="mt-4 -mb-2 flex flex-wrap gap-1">
      {tabs.map((tab) => {
        const isCurrent = pathname === href(tab.path);
        return (
          <Link
            key={tab.path}
            href={href(tab.path)}
            aria-current={isCurrent ? "page" : undefined}
            className={clsx(
              "rounded-full px-3 py-1 text-[13px]",
              isCurrent ? "bg-ink font-medium text-card" : "text-muted hover:bg-wash hover:text-ink",
            )}
          >
            {tab.label}
          </Link>
        );
      })}
    </nav>
  );
}
