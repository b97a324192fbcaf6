import type { ReactNode } from "react";
import { decimal, percent } from "@/lib/common/words";
import type { Mind } from "@/lib/schema/figures/mind";
import type { Comparison, Side, TypeChange } from "@/lib/schema/figures/views";
import { SESSIONS_BEHIND, sessionsOfType } from "../mind/figure-rows";
import type { Rows } from "../records/rows-link";
import { Card } from "../ui/card";
import { Scroller } from "../ui/scroller";
import { SideFigure } from "./side-figure";

const FIGURES: [name: string, figure: (mind: Mind) => string, behind: keyof typeof SESSIONS_BEHIND][] = [
  ["Evenness", ({ evenness }) => percent(evenness), "evenness"],
  ["Trigger coverage", ({ triggerCoverage }) => percent(triggerCoverage.share), "coverage"],
  ["Completed per project", ({ spRatio }) => decimal(spRatio), "completed"],
];

function describeChange({ before, after, beyondChance }: TypeChange): string {
  if (before === null || after === null) return "";
  if (!beyondChance) return "within chance";
  return after > before ? "↑ rose" : "↓ fell";
}

export function ActivityChanges({ comparison: { before, after, types } }: { comparison: Comparison }): ReactNode {
  const cell = (side: Side, text: string, rowsOf: (mind: Mind, period: string) => Rows): ReactNode => (
    <td className={side === after ? "number font-semibold!" : "number text-muted"}>
      <SideFigure side={side} rows={rowsOf(side.mind, side.period.name)}>
        {text}
      </SideFigure>
    </td>
  );
  return (
    <Card title="Activity">
      <Scroller label="Activity before and after">
        <table className="data-table">
          <thead>
            <tr>
              <th>Activity</th>
              <th className="number">Before</th>
              <th className="number">After</th>
              <th className="number">Target</th>
              <th className="number">Change</th>
            </tr>
          </thead>
          <tbody>
            {types
              .filter((type) => type.before || type.after || type.target)
              .map((type) => (
                <tr key={type.key}>
                  <th scope="row" className="min-w-16 wrap-anywhere">
                    {type.label}
                  </th>
                  {cell(before, percent(type.before), (mind, period) => sessionsOfType(mind, period, type.key))}
                  {cell(after, percent(type.after), (mind, period) => sessionsOfType(mind, period, type.key))}
                  <td className="number text-muted">{percent(type.target)}</td>
                  <td className={type.beyondChance ? "number" : "number text-xs text-muted"}>{describeChange(type)}</td>
                </tr>
              ))}
            {FIGURES.map(([name, figure, behind]) => (
              <tr key={name}>
                <th scope="row" className="text-muted">
                  {name}
                </th>
                {cell(before, figure(before.mind), SESSIONS_BEHIND[behind])}
                {cell(after, figure(after.mind), SESSIONS_BEHIND[behind])}
                <td colSpan={2} />
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}
