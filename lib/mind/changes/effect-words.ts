import { dollars, percent } from "../../common/words";
import type { Effect } from "../../schema/changes/effects";

const measures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function effectValue({ kind }: Effect, value: number | null): string {
  if (kind === "results") return percent(value);
  return kind === "cost" || value === null ? dollars(value) : measures.format(value);
}

export function hasRisen({ before, after }: Effect): boolean {
  return (after.value ?? 0) > (before.value ?? 0);
}

function clauseOf(effect: Effect): string {
  const { kind, key, label, before, after } = effect;
  const subject = { results: "Completion", cost: `The cost of a session${key ? ` of ${label}` : ""}`, measure: label }[
    kind
  ];
  const values = `from ${effectValue(effect, before.value)} to ${effectValue(effect, after.value)}`;
  return `${subject} ${hasRisen(effect) ? "rose" : "fell"} ${values}`;
}

/** The first effect of each kind that is beyond chance. */
export function effectClauses(effects: Effect[]): string[] {
  const real = effects.filter(({ beyondChance }) => beyondChance);
  return real.filter(({ kind }, index) => real[index - 1]?.kind !== kind).map(clauseOf);
}
