import clsx from "clsx";
import type { ReactNode } from "react";
import { counted } from "@/lib/mind/words";
import type { Weeks } from "@/lib/schema/views";
import { MixBar } from "../activity/mix-bar";
import { TypeLegend } from "../activity/type-legend";
import { useUrlState } from "../data/use-url-state";
import { ForestMarks } from "../forest/forest-marks";
import { useScale } from "../portrait/portrait-card";
import { Thumbnail } from "../portrait/thumbnail";
import { weekStatus } from "../portrait/week-strip";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";

export function WeekTiles({
  weeks: { portrait, types, activity },
  current,
}: {
  weeks: Weeks;
  current: string;
}): ReactNode {
  const [, setUrl] = useUrlState();
  const scale = useScale();
  return (
    <Card title="Every week" aside={<TypeLegend types={types} />}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(100px,1fr))] gap-1">
        {portrait.weeks.map((week, index) => (
          <li key={week.week} className="min-w-0">
            <button
              type="button"
              aria-pressed={week.week === current}
              onClick={() => setUrl({ week: week.week })}
              className={clsx(
                "grid size-full content-start justify-items-center gap-0.5 rounded-xl p-2.5 text-xs hover:bg-wash",
                week.week === current && "bg-wash",
              )}
            >
              {portrait.spokes.length > 0 && (
                <Thumbnail
                  spokes={portrait.spokes}
                  week={week}
                  scale={scale}
                  isCurrent={week.week === current}
                  className="mb-1.5 w-full max-w-24"
                />
              )}
              <MixBar types={types} counts={activity[index]?.types ?? []} />
              <span className="mt-1 text-[13px] font-medium">{formatDay(week.firstDay)}</span>
              <span className="text-muted">
                {!week.isGap && counted(activity[index]?.sessions ?? 0, "session")} {weekStatus(week)}
              </span>
              <ForestMarks firstDay={week.firstDay} />
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
