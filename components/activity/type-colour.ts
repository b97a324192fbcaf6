import type { NameRef } from "@/lib/schema/rows";

const COLOURS = 7;

export const UNTYPED_COLOUR = "var(--color-line)";

/** A type's colour goes by its place among the agent's types. Past the palette they share a grey. */
export function typeColour(types: NameRef[], key: string | undefined): string {
  const index = types.findIndex((type) => type.key === key);
  if (index < 0) return UNTYPED_COLOUR;
  return index < COLOURS ? `var(--color-type-${index})` : "var(--color-edge)";
}

export function colouredTypes<Type>(types: Type[]): Type[] {
  return types.slice(0, COLOURS);
}
