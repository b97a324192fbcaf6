import { sum } from "d3-array";
import { countOf, type Past, quotaOf, type Rulebook } from "./rulebook";

/** Targets are chased over this many sessions: enough to meet one within a point, and few enough to forget a rut. */
export const TARGET_MEMORY = 100;

/** `target` is a fraction, and null for a type without one. */
export type Need = { key: string; label: string; count: number; total: number; target: number | null; isOwed: boolean };

/** The types, the furthest behind its target first. Without any targets, all have an equal part. */
export function needsOf(book: Rulebook, past: Past): Need[] {
  const recent = past.slice(-TARGET_MEMORY);
  const totalWeight = sum(book.types, ({ weight }) => weight);
  const ranked = book.types.map((type) => {
    const { key, label, weight } = type;
    const target = totalWeight > 0 && weight !== null ? weight / totalWeight : null;
    const count = countOf(key, recent);
    const part = totalWeight > 0 ? (target ?? 0) : 1 / book.types.length;
    const isUnderFloor =
      past.length >= book.window && countOf(key, past.slice(-book.window)) < quotaOf(type, book.window);
    const isOwed = isUnderFloor || (target ?? 0) * recent.length - count >= 1;
    return {
      need: { key, label, count, total: recent.length, target, isOwed },
      shortfall: part * (recent.length + 1) - count,
      lastDone: past.lastIndexOf(key),
    };
  });
  return ranked.sort((a, b) => b.shortfall - a.shortfall || a.lastDone - b.lastDone).map(({ need }) => need);
}
