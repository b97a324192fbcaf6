import type { ReactNode } from "react";

export function Logo({ className }: { className?: string }): ReactNode {
  // biome-ignore lint/performance/noImgElement: a small SVG gains nothing from being optimised
  return <img src="/icon.svg" alt="" width={28} height={28} className={className} />;
}
