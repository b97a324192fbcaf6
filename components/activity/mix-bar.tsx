import { sum } from "d3-array";
import type { ReactNode } from "react";
import { percent } from "@/lib/common/words";
import type { NameRef } from "@/lib/schema/records/rows";
import { usePalette } from "./use-palette";

/** Sessions by type as one stacked bar. `counts` are in the order of `types`. */
export function MixBar({ types, counts }: { types: NameRef[]; counts: number[] }): ReactNode {
  const { colourOf } = usePalette();
  const total = sum(counts);
  const parts = types.flatMap(({ key, label }, index) => {
    const count = counts[index];
    return count ? [{ key, count, text: `${label} ${percent(count / total)}` }] : [];
  });
  return (
    <span
      role="img"
      aria-label={parts.map(({ text }) => text).join(", ") || "No session has an activity"}
      className="flex h-2.5 w-full gap-px overflow-hidden rounded-full bg-wash"
    >
      {parts.map(({ key, count, text }) => (
        <span key={key} title={text} style={{ flexGrow: count, background: colourOf(key) }} />
      ))}
    </span>
  );
}
