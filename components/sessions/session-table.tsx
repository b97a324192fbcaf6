import type { ReactNode } from "react";
import { withoutMasks } from "@/lib/common/masks";
import { DASH } from "@/lib/common/words";
import type { SessionRow } from "@/lib/schema/records/rows";
import { TypeSwatch } from "../activity/type-legend";
import { useAgent } from "../data/current-agent";
import { Tick } from "../records/delete-records";
import { ExcludedBadge } from "../records/exclusion";
import { useSelection } from "../records/use-selection";
import { Outcome } from "../results/outcome";
import { Badge } from "../ui/badge";
import { formatMoment } from "../ui/dates";
import { Scroller } from "../ui/scroller";
import { costInWords } from "../usage/words";
import { BulkBar } from "./bulk-bar";
import { Tag } from "./tag";

function Disagreement({ row: { type, inferred } }: { row: SessionRow }): ReactNode {
  if (type?.source !== "declared" || !inferred || inferred.key === type.key) return null;
  return (
    <Badge tone="wish" title={inferred.reason}>
      looks like {inferred.label}
    </Badge>
  );
}

/** What went wrong in it, or what a person had to tell it. */
function whyOf({ outcome, delivered, signature, outcomeReason, result, corrections }: SessionRow): string | null {
  const error = signature && withoutMasks(signature);
  if (outcome === "failed") return error ?? result ?? outcomeReason;
  if (delivered === false) return `Delivered nothing. ${error ?? outcomeReason ?? ""}`;
  return corrections?.[0] ? `“${corrections[0].text}”` : null;
}

function Why({ row }: { row: SessionRow }): ReactNode {
  const why = whyOf(row);
  if (!why) return null;
  return (
    <span dir="auto" title={why} className="block truncate text-[13px] text-muted">
      {why}
    </span>
  );
}

export function SessionTable({ rows, onOpen }: { rows: SessionRow[]; onOpen: (id: string) => void }): ReactNode {
  const { timeZone } = useAgent();
  const selection = useSelection(rows);
  const hasCosts = rows.some(({ usage }) => usage);
  const ids = rows.map(({ id }) => id);
  return (
    <>
      <Scroller label="Sessions">
        <table className="data-table table-fixed max-md:[&_tr>:nth-child(n+4)]:hidden md:min-w-[960px]">
          <thead>
            <tr>
              <th className="w-6">
                <Tick selection={selection} ids={ids} label="Select all on this page" />
              </th>
              <th className="md:w-44">When</th>
              <th className="w-28 md:w-[17%]">Activity</th>
              <th>Summary</th>
              <th className="w-[12%]">Trigger</th>
              <th className="w-[11%]">Project</th>
              <th className="w-40">Outcome</th>
              {hasCosts && <th className="number w-18">Cost</th>}
            </tr>
          </thead>
          <tbody className="*:*:truncate">
            {rows.map((row) => (
              <tr key={row.id}>
                <td>
                  <Tick selection={selection} ids={[row.id]} label={`Select ${row.id}`} />
                </td>
                <th scope="row">
                  <button type="button" className="link no-underline hover:underline" onClick={() => onOpen(row.id)}>
                    {formatMoment(row.startedAt, timeZone)}
                  </button>
                  <span className="block truncate text-[13px] text-muted md:hidden">{whyOf(row) ?? row.summary}</span>
                </th>
                <td>
                  <TypeSwatch type={row.type?.key} /> <Tag tag={row.type} reason={row.inferred?.reason} />{" "}
                  <Disagreement row={row} />
                  <span className="block truncate text-[13px] text-muted md:hidden">
                    {row.trigger?.label ?? "no trigger"}
                  </span>
                </td>
                <td title={row.summary ?? undefined}>
                  <ExcludedBadge row={row} />{" "}
                  {row.violation && (
                    <Badge tone="danger" title={row.violation.reason}>
                      broke a rule
                    </Badge>
                  )}{" "}
                  {row.summary}
                  <Why row={row} />
                </td>
                <td>
                  <Tag tag={row.trigger} />
                </td>
                <td className="text-muted">{row.project ?? DASH}</td>
                <td>
                  <Outcome session={row} />
                </td>
                {hasCosts && <td className="number text-muted">{costInWords(row.usage)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {selection.ids.length > 0 && <BulkBar selection={selection} />}
    </>
  );
}
