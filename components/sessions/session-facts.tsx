import type { ReactNode } from "react";
import { DASH, whole } from "@/lib/common/words";
import type { SessionRow } from "@/lib/schema/records/rows";
import { Outcome } from "../results/outcome";
import { Badge } from "../ui/badge";
import { Tag } from "./tag";

const SKILLS_SHOWN = 10;

function duration({ startedAt, endedAt }: SessionRow): string | null {
  const minutes = endedAt === null ? -1 : Math.round((Date.parse(endedAt) - Date.parse(startedAt)) / 60_000);
  if (minutes < 0) return null;
  return minutes < 90 ? `${minutes || "under 1"} min` : `${(minutes / 60).toFixed(1)} h`;
}

/** A session's tags and measures, and what the gate and the rules make of it. */
export function SessionDetails({ session }: { session: SessionRow }): ReactNode {
  const facts = {
    Activity: <Tag tag={session.type} />,
    Trigger: <Tag tag={session.trigger} />,
    Project: session.project,
    "Started by": session.wake,
    Lasted: duration(session),
    ...(session.model !== null && { Model: session.model }),
    ...Object.fromEntries(Object.entries(session.measures ?? {}).map(([name, amount]) => [`${name} `, whole(amount)])),
  };
  return (
    <div className="grid gap-4">
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="wrap-anywhere">{value ?? <span className="text-muted">{DASH}</span>}</dd>
          </div>
        ))}
      </dl>
      {session.violation && (
        <p className="text-[13px] text-danger wrap-anywhere">It broke a rule of the gate. {session.violation.reason}</p>
      )}
      {session.inferred && (
        <p className="text-[13px] text-muted wrap-anywhere">
          The rules make it {session.inferred.label}. {session.inferred.reason}.
        </p>
      )}
    </div>
  );
}

/** What is known of a session, enough to judge why it began. */
export function SessionFacts({ session }: { session: SessionRow }): ReactNode {
  return (
    <div className="grid gap-4">
      <p className="font-serif text-xl leading-snug whitespace-pre-line wrap-anywhere">
        {session.summary ?? <span className="text-muted">No summary</span>}
      </p>
      <SessionDetails session={session} />
      <p className="flex flex-wrap items-center gap-1.5">
        {session.outcome && (
          <span className="mr-2">
            <Outcome session={session} />
          </span>
        )}
        {session.skills.slice(0, SKILLS_SHOWN).map(({ key, label, count }) => (
          <Badge key={key}>
            {label} ×{whole(count)}
          </Badge>
        ))}
      </p>
    </div>
  );
}
