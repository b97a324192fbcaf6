"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import type { ScaleName } from "@/lib/portrait/scales";
import type { Portrait, PortraitWeek } from "@/lib/schema/figures/portrait";
import { formatDay } from "../ui/dates";
import { Scrubber } from "./scrubber";
import { Thumbnail } from "./thumbnail";
import { foldGaps, weekStatus } from "./week-places";

type Props = {
  portrait: Portrait;
  scale: ScaleName;
  current?: string;
  onPick: (week: PortraitWeek) => void;
};

export function WeekStrip({ portrait: { spokes, weeks }, scale, current, onPick }: Props): ReactNode {
  const strip = useRef<HTMLUListElement>(null);
  const position = weeks.findIndex(({ week }) => week === current);
  useEffect(() => {
    const list = strip.current;
    const item = current && list?.querySelector("[aria-pressed=true]");
    if (!list || !item) return;
    const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
    list.scrollBy({ left: Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right) });
  }, [current]);

  if (weeks.length < 2) return null;
  return (
    <div className="mt-3 border-t border-line pt-3">
      {/* Laid out from the right, so that it opens on the latest weeks with no script. */}
      <ul ref={strip} aria-label="Weeks" className="flex flex-row-reverse overflow-x-auto p-1 [scrollbar-width:thin]">
        {foldGaps(weeks, current)
          .toReversed()
          .map(({ week, count }) => (
            <li key={week.week} className="min-w-14 flex-1 shrink-0">
              <button
                type="button"
                aria-pressed={week.week === current}
                onClick={() => onPick(week)}
                className={clsx(
                  "grid w-full justify-items-center rounded-lg py-1 text-xs hover:bg-wash",
                  week.week === current ? "font-semibold" : "text-muted",
                )}
              >
                <Thumbnail
                  spokes={spokes}
                  week={week}
                  scale={scale}
                  isCurrent={week.week === current}
                  className="mb-1 size-12"
                />
                {formatDay(week.firstDay)}
                <span className="font-normal whitespace-nowrap text-muted"> {weekStatus({ week, count })}</span>
              </button>
            </li>
          ))}
      </ul>
      <Scrubber weeks={weeks} position={position < 0 ? weeks.length - 1 : position} onMove={onPick} />
    </div>
  );
}
