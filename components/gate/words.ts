import { counted, whole } from "@/lib/common/words";
import type { GateRules } from "@/lib/schema/agents/agent";
import type { Breach } from "@/lib/schema/gate/breach";
import type { GateState } from "@/lib/schema/gate/claims";

export const RULE_LABELS: Record<Breach["rule"], string> = {
  "unknown-type": "unknown activity",
  "max-streak": "too many in a row",
  "avoid-last": "done too lately",
  floor: "crowds out a floor",
};

export const MODES: { value: GateRules["mode"]; label: string; meaning: string }[] = [
  { value: "off", label: "Off", meaning: "Every claim is granted, and nothing is marked." },
  { value: "watch", label: "Watch", meaning: "Every claim is granted. Those that break a rule are marked." },
  { value: "enforce", label: "Enforce", meaning: "A claim that breaks a rule is refused." },
];

export function claimCount({ verdicts }: GateState["month"]): number {
  return Object.values(verdicts).reduce((total, count) => total + count, 0);
}

export function headlineOf({ rules: { mode }, month }: GateState): string {
  const claims = claimCount(month);
  const outOfAll = (count: number): string =>
    `${count === 0 ? "none" : whole(count)} of ${counted(claims, "claim")} in the last 30 days`;
  if (mode === "off") return "The gate is off: the agent may do whatever it likes.";
  if (claims === 0)
    return `The gate is ${mode === "watch" ? "watching" : "enforced"}, and the agent has not asked it anything lately.`;
  return mode === "watch"
    ? `The gate is watching. It would have refused ${outOfAll(month.verdicts.watched)}.`
    : `The gate refused ${outOfAll(month.verdicts.refused)}.`;
}
