import type { ReactNode } from "react";
import { LeafMark, type Ray, WishMark } from "./tip-mark";

const SAMPLE = {
  ray: { at: (strength) => ({ x: 3 + 20 * strength, y: 6 }), ghostTip: { x: 23, y: 6 } } satisfies Ray,
  scale: 0.6,
};
const EVIDENCE = { ok: 9, failed: 1, strength: 0.6, high: 1 };

const ENTRIES: [string, ReactNode][] = Object.entries({
  tool: <LeafMark leaf={{ kind: "tool" }} {...SAMPLE} />,
  "verb, as far as proven": <LeafMark leaf={{ kind: "verb", evidence: EVIDENCE }} {...SAMPLE} />,
  noun: <LeafMark leaf={{ kind: "noun" }} {...SAMPLE} />,
  "wished for": <WishMark {...SAMPLE} />,
  "folded branch": <rect x={5} y={1} width={18} height={10} rx={3} className="fill-band stroke-accent/50" />,
});

export function Legend(): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-x-4 gap-y-0.5 text-xs text-muted">
      {ENTRIES.map(([text, mark]) => (
        <li key={text} className="flex items-center gap-1.5">
          <svg aria-hidden="true" width={28} height={12}>
            {mark}
          </svg>
          {text}
        </li>
      ))}
    </ul>
  );
}
