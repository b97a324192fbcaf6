import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import type { Observation } from "@/lib/schema/lessons/audit";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";

const GROUPS = [
  ["keptHappening", "Trouble like it was recorded afterwards"],
  ["rewritten", "Written down again and again"],
  ["noOccasion", "No occasion on record, though a ban may be quiet because it holds"],
] as const;

const DATED = { git: "committed", itself: "dated", import: "first imported" };

function Observed({ lesson: { text, file, at, datedBy, note, quotes } }: { lesson: Observation }): ReactNode {
  const { timeZone } = useAgent();
  return (
    <li className="py-2 pl-4 wrap-anywhere">
      <p>“{text}”</p>
      <p className="text-[13px] text-muted">
        {file}, {DATED[datedBy]} {formatDay(at, timeZone)}. {note}
      </p>
      {quotes.map((quote) => (
        <p key={quote.at + quote.text} className="mt-1 border-l-2 border-line pl-2 text-[13px] text-muted">
          {formatDay(quote.at, timeZone)}: “{quote.text}”
        </p>
      ))}
    </li>
  );
}

/** Shown only for an agent whose files hold lessons. */
export function AuditCard(): ReactNode {
  const { data: audit } = useAgentQuery("GET /api/v1/agents/{agent}/lesson-audit");
  if (!audit || audit.lessons === 0) return null;
  const groups = GROUPS.filter(([key]) => audit[key].count > 0);
  return (
    <Card
      title="Lessons in its own files"
      intro={`${counted(audit.lessons, "lesson")} in ${counted(audit.files, "file")}, matched with its records by their words. These are observations. Only a trial can say whether a lesson helps.`}
    >
      {groups.length === 0 && <p className="text-[13px] text-muted">Nothing in its records stands out about them.</p>}
      {groups.map(([key, heading]) => {
        const { count, lessons } = audit[key];
        return (
          <details key={key} className="border-t border-line">
            <summary className="py-2">
              {heading} <span className="text-muted">· {counted(count, "lesson")}</span>
            </summary>
            <ul>
              {lessons.map((lesson) => (
                <Observed key={lesson.text} lesson={lesson} />
              ))}
            </ul>
            {count > lessons.length && (
              <p className="pb-2 pl-4 text-[13px] text-muted">And {count - lessons.length} more that are less clear.</p>
            )}
          </details>
        );
      })}
    </Card>
  );
}
