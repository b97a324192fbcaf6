import type { ReactNode } from "react";
import type { PortraitGeometry, SpokeGeometry } from "@/lib/portrait/geometry";
import { PAGE_PALETTE } from "./palette";
import { type MarkShape, SpokeMark } from "./spoke-mark";

const at = (x: number): { x: number; y: number } => ({ x, y: 6 });
const SAMPLE: MarkShape = {
  kind: "measured",
  isHollow: false,
  width: 4,
  base: at(4),
  tip: at(15),
  reach: at(25),
  rim: at(25),
  ghostTip: at(23),
  rating: null,
};

const ENTRIES: { text: string; shape: MarkShape; isInferred?: boolean; explains: (spoke: SpokeGeometry) => boolean }[] =
  [
    { text: "at least this good; pale: at most", shape: SAMPLE, explains: ({ kind }) => kind === "measured" },
    {
      text: "little evidence",
      shape: { ...SAMPLE, isHollow: true },
      explains: ({ kind, isHollow }) => kind === "measured" && isHollow,
    },
    {
      text: "how often, and not how well",
      shape: { ...SAMPLE, kind: "practised", tip: at(23) },
      explains: ({ kind }) => kind === "practised",
    },
    {
      text: "strength unknown",
      shape: { ...SAMPLE, kind: "unmeasured" },
      explains: ({ kind, spoke }) => kind === "unmeasured" && spoke.unknown > 0,
    },
    { text: "never worked", shape: { ...SAMPLE, kind: "zero", tip: at(4) }, explains: ({ kind }) => kind === "zero" },
    {
      text: "its own rating",
      shape: { ...SAMPLE, kind: "self-rated", tip: at(22), rating: at(22) },
      explains: ({ rating }) => rating !== null,
    },
    {
      text: "wished for",
      shape: { ...SAMPLE, kind: "ghost" },
      explains: ({ kind, spoke }) => kind === "ghost" && !spoke.wish?.inferred,
    },
    {
      text: "ghost: wanted, and missing",
      shape: { ...SAMPLE, kind: "ghost" },
      isInferred: true,
      explains: ({ kind, spoke }) => kind === "ghost" && Boolean(spoke.wish?.inferred),
    },
  ];

function Entry({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-1.5">
      <svg aria-hidden="true" width={28} height={12}>
        {children}
      </svg>
      {text}
    </li>
  );
}

/** Explains only the marks that are there. */
export function Legend({ geometry, earlierLabel }: { geometry: PortraitGeometry; earlierLabel: string }): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-x-4 gap-y-0.5 text-xs text-muted">
      {ENTRIES.filter(({ explains }) => geometry.spokes.some(explains)).map(({ text, shape, isInferred }) => (
        <Entry key={text} text={text}>
          <SpokeMark shape={shape} isInferred={isInferred} scale={0.7} palette={PAGE_PALETTE} />
        </Entry>
      ))}
      {geometry.earlier.some(Boolean) && (
        <Entry text={earlierLabel}>
          <path d="M2 10 14 3 26 8" fill="none" stroke={PAGE_PALETTE.muted} />
        </Entry>
      )}
      {geometry.unlabelled > 0 && <li>{geometry.unlabelled} unlabelled: search, or see the table</li>}
    </ul>
  );
}
