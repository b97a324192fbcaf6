import clsx from "clsx";
import type { ReactNode } from "react";
import { isTimeField } from "@/lib/importers/table/columns";
import { describeCounts } from "@/lib/mind/imports/describe";
import { useAgent } from "../data/current-agent";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Scroller } from "../ui/scroller";
import { Empty } from "../ui/states";
import { FIELD_LABELS } from "./field-labels";
import { PREVIEWED_KINDS, type Preview, type PreviewRow } from "./preview";
import { Remarks } from "./remarks";

const HIDDEN_FIELDS = ["id", "sessionId", "skills"];
const PROSE_FIELDS = ["summary", "text", "note", "content"];

/** A time without a zone is shown as it was written, which is how the agent's zone will read it. */
function cellText(field: string, value: unknown, zone: string): string {
  if (value === undefined || value === null) return "";
  if (!isTimeField(field)) return [value].flat().join(", ").slice(0, 400);
  return String(value).endsWith("Z") ? formatMoment(String(value), zone) : formatMoment(`${value}Z`, "UTC");
}

function RecordTable({ kind, rows }: { kind: string; rows: PreviewRow[] }): ReactNode {
  const { timeZone } = useAgent();
  const fields = Object.keys(FIELD_LABELS).filter(
    (field) => !HIDDEN_FIELDS.includes(field) && rows.some((row) => (row[field] ?? "") !== ""),
  );
  return (
    <Scroller label={`The first ${kind === "attempts" ? "calls" : kind}`}>
      <table className="data-table">
        <thead>
          <tr>
            {fields.map((field) => (
              <th key={field}>{FIELD_LABELS[field]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: ids can repeat, and the rows never move
            <tr key={index} className="align-baseline">
              {fields.map((field) => (
                <td key={field} className={clsx(isTimeField(field) && "text-muted")}>
                  <div
                    className={
                      PROSE_FIELDS.includes(field)
                        ? "line-clamp-1 min-w-48 lg:line-clamp-2 wrap-anywhere"
                        : "max-w-56 truncate"
                    }
                  >
                    {cellText(field, row[field], timeZone)}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Problem({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="alert" className="wrap-anywhere">
      <Empty title={title}>{children}</Empty>
    </div>
  );
}

function Contents({ preview: { report, rows, isWhole } }: { preview: Preview }): ReactNode {
  const read = describeCounts(report.read) || "No records";
  return (
    <div className="grid gap-4">
      <p className="font-serif text-2xl">{isWhole ? read : `${read}, and more`}</p>
      {PREVIEWED_KINDS.map((kind) => rows[kind]?.[0] && <RecordTable key={kind} kind={kind} rows={rows[kind]} />)}
      <Remarks
        rejected={report.rejections}
        rejectedCount={report.rejected}
        notices={report.notices.map((message) => ({ message }))}
      />
    </div>
  );
}

export function PreviewCard({ name, preview }: { name: string; preview: Preview }): ReactNode {
  const { timeZone } = useAgent();
  const obstacle = preview.table?.obstacle;
  return (
    <Card title="Preview" aside={<span className="wrap-anywhere">{`${name} · times in ${timeZone}`}</span>}>
      {obstacle ? (
        <Problem title="This file needs a choice">{obstacle.problem} Settle it under Columns.</Problem>
      ) : (
        <Contents preview={preview} />
      )}
    </Card>
  );
}
