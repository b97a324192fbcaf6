import type { ReactNode } from "react";
import { percent, whole } from "@/lib/common/words";
import type { Mind, TriggerFigures } from "@/lib/schema/figures/mind";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { Scroller } from "../ui/scroller";
import { MixBar } from "./mix-bar";
import { TypeLegend } from "./type-legend";

function MixCells({
  mind,
  figures,
}: {
  mind: Mind;
  figures: Omit<TriggerFigures, "key" | "label" | "count">;
}): ReactNode {
  const { types, evenness, completion, withOutcome } = figures;
  return (
    <>
      <td>
        <MixBar types={mind.distribution} counts={types} />
      </td>
      <td className="number">{percent(evenness)}</td>
      <td className="number" title={`Of ${whole(withOutcome)} with an outcome`}>
        {percent(completion)}
      </td>
    </>
  );
}

export function MotivesCard({ mind, period }: { mind: Mind; period: string }): ReactNode {
  const { total, tagged, declared, inferred, manual } = mind.triggerCoverage;
  return (
    <Card
      title="Why its sessions began"
      aside={<TypeLegend types={mind.distribution} />}
      intro="An even spread may only mean that it takes each activity in turn. This shows the mix for each trigger."
    >
      <Scroller label="Sessions by trigger">
        <table className="data-table">
          <thead>
            <tr>
              <th>Trigger</th>
              <th className="number">Sessions</th>
              <th className="sm:w-2/5">Activities</th>
              <th className="number">Evenness</th>
              <th className="number">Completed</th>
            </tr>
          </thead>
          <tbody>
            {mind.triggers.map(({ key, label, count, ...figures }) => (
              <tr key={key} className={key === null ? "text-muted" : undefined}>
                <th scope="row" className="max-w-48 truncate">
                  {label}
                </th>
                <td className="number">
                  <RowsLink
                    className="quiet-link"
                    of="sessions"
                    query={{ period, ...(key === null ? { missing: "trigger" } : { trigger: key }) }}
                    count={count}
                  >
                    {whole(count)}
                  </RowsLink>
                </td>
                <MixCells mind={mind} figures={figures} />
              </tr>
            ))}
            {mind.steered && (
              <tr>
                <th
                  scope="row"
                  className="italic"
                  title="Sessions that followed a refusal by the gate, whatever their trigger"
                >
                  Steered, any trigger
                </th>
                <td className="number">
                  <RowsLink
                    className="quiet-link"
                    of="sessions"
                    query={{ period, steered: true }}
                    count={mind.steered.count}
                  >
                    {whole(mind.steered.count)}
                  </RowsLink>
                </td>
                <MixCells mind={mind} figures={mind.steered} />
              </tr>
            )}
          </tbody>
        </table>
      </Scroller>
      <p className="mt-3 text-[13px] text-muted">
        The trigger is unknown for {percent((total - tagged) / total)} of sessions. Known: {whole(declared)} declared,{" "}
        {whole(inferred)} inferred, {whole(manual)} tagged by hand.
      </p>
    </Card>
  );
}
