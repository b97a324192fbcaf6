import type { ReactNode } from "react";
import { withoutMasks } from "@/lib/common/masks";
import { CAUSE_LABELS } from "@/lib/schema/abilities/causes";
import type { AttemptRow } from "@/lib/schema/records/rows";
import { useAgent } from "../data/current-agent";
import { useNames } from "../data/use-names";
import { formatMoment } from "../ui/dates";
import { Link } from "../ui/link";
import { Scroller } from "../ui/scroller";
import { SelectionBar, Tick } from "./delete-records";
import { ExcludeButton, ExcludedBadge } from "./exclusion";
import { nameChoices } from "./name-choices";
import { useSelection } from "./use-selection";

const OUTCOME_STYLES = { ok: "", failed: "font-medium! text-danger", declined: "text-muted", unknown: "text-muted" };

function whyOf({ cause, error, signature, note }: AttemptRow): string {
  return [cause && cause !== "other" && CAUSE_LABELS[cause], error ?? withoutMasks(signature ?? ""), note]
    .filter(Boolean)
    .join(" · ");
}

export function AttemptTable({ rows }: { rows: AttemptRow[] }): ReactNode {
  const { href, timeZone } = useAgent();
  const skills = new Map(nameChoices(useNames("skill")).map(({ value, label }) => [value, label]));
  const selection = useSelection(rows);
  const selectAll = <Tick selection={selection} ids={rows.map(({ id }) => id)} label="Select all calls" />;
  return (
    <>
      {/* A phone does not show the table's head. */}
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the tick */}
      <label className="flex items-center gap-3 pb-2 text-muted sm:hidden">{selectAll} Select all</label>
      <Scroller label="Calls">
        <table className="data-table stacked-table sm:min-w-[560px]">
          <thead>
            <tr>
              <th className="w-7">
                <span className="max-sm:hidden">{selectAll}</span>
              </th>
              <th>When</th>
              <th>Tool</th>
              <th>Outcome</th>
              <th>Why</th>
              <th>
                <span className="sr-only">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <td>
                  <Tick
                    selection={selection}
                    ids={[row.id]}
                    label={`Select ${row.skill.label} at ${formatMoment(row.at, timeZone)}`}
                  />
                </td>
                <td className="whitespace-nowrap text-muted sm:w-40">
                  {row.sessionId ? (
                    <Link
                      href={href("/sessions", { session: row.sessionId })}
                      title="Open its session"
                      className="quiet-link"
                    >
                      {formatMoment(row.at, timeZone)}
                    </Link>
                  ) : (
                    formatMoment(row.at, timeZone)
                  )}
                </td>
                <th scope="row" className="wrap-anywhere sm:min-w-32">
                  {skills.get(row.skill.key) ?? row.skill.label}{" "}
                  <span className="text-muted">{row.topic ?? row.program}</span>
                </th>
                {row.hiddenOutcome === "failed" ? (
                  <td className={OUTCOME_STYLES.failed}>failed by its output, with exit code 0</td>
                ) : (
                  <td className={OUTCOME_STYLES[row.outcome]}>{row.outcome}</td>
                )}
                <td className="text-muted wrap-anywhere">
                  {whyOf(row)} <ExcludedBadge row={row} />
                </td>
                <td className="number sm:py-1!">
                  <ExcludeButton kind="attempts" row={row} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <SelectionBar kind="attempts" selection={selection} />
    </>
  );
}
