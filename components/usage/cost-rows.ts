import { counted, dollars } from "@/lib/common/words";
import { tokensIn } from "@/lib/mind/usage/counts";
import type { Cost, Spending } from "@/lib/schema/usage/cost";
import { tokenCount } from "./words";

export type Split = "type" | "trigger" | "model";

/** `sessions` is the query that lists the sessions that it was spent on, and `count` how many of them began in the period. */
export type CostRow = { label: string; detail?: string; count?: number; spending: Spending; sessions?: object };

function runs(count: number, noun: string, { cost, unpriced }: Spending): string | undefined {
  if (count === 0) return undefined;
  const isPriced = cost !== null && unpriced.length === 0 && count > 1;
  return `${counted(count, noun)}${isPriced ? `, ${dollars(cost / count)} each` : ""}`;
}

/** The period's cost in parts that add up to it. */
export function costRows(cost: Cost, split: Split): { parts: CostRow[]; rest: CostRow[] } {
  if (split === "model") {
    const parts = cost.models.map(({ model, ...spending }) => ({
      label: model,
      detail: `${tokenCount(tokensIn(spending))} tokens`,
      spending,
      sessions: { model, show: "all" },
    }));
    return { parts, rest: [] };
  }
  const parts = (split === "type" ? cost.types : cost.triggers).map(({ key, label, sessions, ...spending }) => ({
    label,
    detail: runs(sessions, "session", spending),
    count: sessions,
    spending,
    sessions: key === null ? { missing: split } : { [split]: key },
  }));
  const { idle, setAside, withoutSession } = cost;
  const rest = [
    {
      label: "Idle sessions",
      detail: runs(idle.sessions, "session", idle),
      count: idle.sessions,
      spending: idle,
      sessions: { idle: true, show: "excluded" },
    },
    {
      label: "Set aside",
      detail: "in no other figure",
      spending: setAside,
      sessions: { idle: false, show: "excluded" },
    },
    { label: "In no session", spending: withoutSession },
  ];
  return { parts, rest: rest.filter(({ spending }) => tokensIn(spending) > 0 || spending.cost) };
}
