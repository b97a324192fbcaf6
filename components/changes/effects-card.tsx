import type { ReactNode } from "react";
import { whole } from "@/lib/common/words";
import { effectValue, hasRisen } from "@/lib/mind/changes/effect-words";
import type { Effect } from "@/lib/schema/changes/effects";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Scroller } from "../ui/scroller";

function titleOf({ kind, key, label }: Effect): string {
  return kind === "cost" ? (key === null ? "Cost of a session" : `Cost of ${label}`) : label;
}

/** Whether more of a measure is better, only the operator knows. */
function toneOf(effect: Effect): "plain" | "accent" | "danger" {
  if (effect.kind === "measure") return "plain";
  return hasRisen(effect) === (effect.kind === "results") ? "accent" : "danger";
}

export function EffectsCard({ effects }: { effects: Effect[] }): ReactNode {
  if (effects.length === 0) return null;
  const note = effects.find((effect) => effect.note)?.note;
  return (
    <Card title="Results, cost and measures" aside="mean · sessions">
      <Scroller label="Results, cost and measures, before and after">
        <table className="data-table">
          <thead>
            <tr>
              <th>Figure</th>
              <th className="number">Before</th>
              <th className="number">After</th>
              <th className="number">Change</th>
            </tr>
          </thead>
          <tbody>
            {effects.map((effect) => (
              <tr key={`${effect.kind} ${effect.key}`}>
                <th scope="row" className="max-w-48 truncate">
                  {titleOf(effect)}
                </th>
                {(["before", "after"] as const).map((side) => (
                  <td key={side} className="number whitespace-nowrap">
                    {effectValue(effect, effect[side].value)}
                    <span className="text-xs text-muted"> · {whole(effect[side].sessions)}</span>
                  </td>
                ))}
                <td className="number whitespace-nowrap">
                  {effect.beyondChance ? (
                    <Badge tone={toneOf(effect)}>{hasRisen(effect) ? "rose" : "fell"}</Badge>
                  ) : (
                    <span className="text-[13px] text-muted">within chance</span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {note && <p className="mt-2 text-[13px] text-muted">The cost of a session is like for like. {note}</p>}
    </Card>
  );
}
