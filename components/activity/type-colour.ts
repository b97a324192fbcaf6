import type { NameRef } from "@/lib/schema/rows";

export type Colourable = NameRef & { count?: number };

const COLOURS = 7;

/** The types that get a colour of their own: all of them, or where there are too many, the busiest. */
export function colouredTypes(types: Colourable[]): Colourable[] {
  return types.length > COLOURS ? types.toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0)).slice(0, COLOURS) : types;
}

export function typeColour(types: Colourable[], key: string | undefined): string {
  if (key === undefined) return "var(--color-line)";
  const index = colouredTypes(types).findIndex((type) => type.key === key);
  return index < 0 ? "var(--color-edge)" : `var(--color-type-${index})`;
}
