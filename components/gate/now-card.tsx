import type { ReactNode } from "react";
import type { GateState } from "@/lib/schema/gate/claims";
import { TypeSwatch } from "../activity/type-legend";
import { usePalette } from "../activity/use-palette";
import { useAgent } from "../data/current-agent";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { RULE_LABELS } from "./words";

export function NowCard({ gate: { types, recent, next, rules } }: { gate: GateState }): ReactNode {
  const { timeZone } = useAgent();
  const { colourOf } = usePalette();
  if (types.length === 0) return null;
  return (
    <Card title="If a session began now" aside={recent.length > 0 && `after its last ${recent.length}, oldest first`}>
      {recent.length > 0 && (
        <div
          role="img"
          aria-label={`Latest sessions: ${recent.map(({ type }) => type.label).join(", ")}`}
          className="mb-4 flex h-7 gap-0.5"
        >
          {recent.map(({ id, at, type }) => (
            <span
              key={id}
              title={`${type.label}, ${formatMoment(at, timeZone)}`}
              className="max-w-4 flex-1 rounded-xs"
              style={{ background: colourOf(type.key) }}
            />
          ))}
        </div>
      )}
      <ul className="-mb-2">
        {types.map(({ key, label, breach }) => (
          <li key={key} className="flex items-center gap-2 border-t border-line py-2">
            <TypeSwatch type={key} />
            <span className="min-w-0 flex-1 truncate">{label}</span>
            {key === next?.key && <Badge tone="accent">suggested</Badge>}
            <span title={breach?.reason} className={breach ? "text-[13px] text-danger" : "text-[13px] text-muted"}>
              {breach ? `${rules.mode === "enforce" ? "refused" : "marked"}: ${RULE_LABELS[breach.rule]}` : "allowed"}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
