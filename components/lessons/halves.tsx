import clsx from "clsx";
import type { ReactNode } from "react";
import { whole } from "@/lib/common/words";
import type { Half, Lesson } from "@/lib/schema/lessons/lessons";

/** A bar is the share of sessions that made the mistake. The summary beside it says the same in words. */
export function Halves({ lesson: { halves, since, comparedOn } }: { lesson: Lesson }): ReactNode {
  if (!halves || halves.given.sessions + halves.withheld.sessions === 0) return null;
  const rows: [string, Half, string][] = [
    ["Without it", halves.withheld, "bg-edge"],
    ["With it", halves.given, "bg-accent"],
  ];
  if (since?.[comparedOn]) rows.push(["Since then", since, "bg-accent"]);
  return (
    <div aria-hidden className="grid grid-cols-[4.5rem_1fr_4.5rem] items-center gap-x-2 gap-y-1 text-xs text-muted">
      {rows.map(([label, { hits, [comparedOn]: of }, colour]) => (
        <div key={label} className="contents">
          {label}
          <div className="h-2.5 overflow-hidden rounded-sm bg-wash">
            <div className={clsx("h-full", colour)} style={{ width: `${(100 * hits) / (of || 1)}%` }} />
          </div>
          <span className="text-right tabular-nums">
            {whole(hits)} of {whole(of)}
          </span>
        </div>
      ))}
    </div>
  );
}
