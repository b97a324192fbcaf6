import clsx from "clsx";
import type { ReactNode } from "react";
import { counted, listed } from "@/lib/common/words";
import { streaksPast } from "@/lib/mind/figures/streaks";
import type { SessionRow } from "@/lib/schema/records/rows";
import { TypeLegend } from "../activity/type-legend";
import { usePalette } from "../activity/use-palette";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { useNames } from "../data/use-names";
import { Card } from "../ui/card";
import { formatDay, formatMoment } from "../ui/dates";
import { Empty, Loaded } from "../ui/states";
import { timelineQuery } from "./timeline-query";

type Props = { period?: string; onOpen: (id: string) => void };

function Timeline({
  sessions,
  limit,
  onOpen,
}: {
  sessions: SessionRow[];
  limit: number;
  onOpen: Props["onOpen"];
}): ReactNode {
  const { timeZone } = useAgent();
  const { colourOf } = usePalette();
  const types = useNames("type");
  const streaks = streaksPast(limit, sessions);
  const inStreak = new Set(streaks.flatMap(({ ids }) => ids));
  const [first] = sessions;
  if (!first) return <Empty title="No sessions in this period" />;
  return (
    <div className="grid gap-3">
      {/* The list below holds the same sessions for the keyboard and for screen readers. */}
      <div aria-hidden="true" className="grid grid-cols-30 gap-y-1.5 sm:grid-cols-45">
        {sessions.map(({ id, startedAt, type }) => (
          <button
            key={id}
            type="button"
            tabIndex={-1}
            title={`${type?.label ?? "No activity"}, ${formatMoment(startedAt, timeZone)}`}
            data-streak={inStreak.has(id) || undefined}
            onClick={() => onOpen(id)}
            className={clsx(
              "border-b-2 px-px pb-0.5 hover:opacity-70",
              inStreak.has(id) ? "border-ink" : "border-transparent",
            )}
          >
            <span className="block h-5 rounded-xs" style={{ background: colourOf(type?.key) }} />
          </button>
        ))}
      </div>
      <TypeLegend types={types} />
      <p className="text-[13px] text-muted wrap-anywhere">
        The latest {counted(sessions.length, "session")} in order, from {formatDay(first.startedAt, timeZone)}.{" "}
        {streaks.length === 0
          ? `No streak passes ${limit}.`
          : `Underlined are streaks past ${limit}: ${listed(streaks.toReversed().map(({ type, ids, startedAt }) => `${type.label} ×${ids.length} (${formatDay(startedAt, timeZone)})`))}.`}
      </p>
    </div>
  );
}

export function TimelineCard({ period, onOpen }: Props): ReactNode {
  const sessions = useAgentQuery("GET /api/v1/agents/{agent}/sessions", { query: timelineQuery(period) });
  const agent = useAgentQuery("GET /api/v1/agents/{agent}");
  return (
    <Card title="Timeline">
      <Loaded query={agent}>
        {({ rules }) => (
          <Loaded query={sessions}>
            {({ rows }) => <Timeline sessions={rows.toReversed()} limit={rules.maxStreak} onOpen={onOpen} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
