import type { ReactNode } from "react";
import { percent } from "@/lib/common/words";
import type { TypeShare } from "@/lib/schema/figures/mind";

/** A share as a dot, its 95% interval as a band, and its target as a tick. `most` is the share at the right edge. */
export function IntervalBar({
  type: { share, low, high, target },
  most,
}: {
  type: TypeShare;
  most: number;
}): ReactNode {
  const x = (fraction: number): string => `${((fraction / most) * 100).toFixed(1)}%`;
  const interval = `${percent(low)} to ${percent(high)}`;
  return (
    <svg
      role="img"
      aria-label={share === null ? "No data" : `Likely ${interval}`}
      className="mx-1 h-4 w-[calc(100%-8px)] overflow-visible"
    >
      {share !== null && <title>{interval}</title>}
      {low !== null && high !== null && (
        <line x1={x(low)} x2={x(high)} y1={8} y2={8} strokeLinecap="round" className="stroke-band stroke-6" />
      )}
      {target !== null && <line x1={x(target)} x2={x(target)} y1={0} y2={16} className="stroke-ink stroke-[1.5]" />}
      {share !== null && <circle cx={x(share)} cy={8} r={4} className="fill-accent" />}
    </svg>
  );
}
