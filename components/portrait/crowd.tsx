import { rollups } from "d3-array";
import type { ReactNode } from "react";
import type { SpokeGeometry } from "@/lib/portrait/geometry";
import type { Point } from "@/lib/portrait/polar";
import type { Palette } from "./palette";
import { sizesOf } from "./spoke-mark";

type Stroke = { from: Point; to: Point; width: number };

/** Whether it has no more than a line, a band and a dot. */
export function isPlain({ kind, isDimmed, rating, spoke }: SpokeGeometry): boolean {
  return (kind === "measured" || kind === "unmeasured") && !isDimmed && !rating && !spoke.wish;
}

/** One path for each width, to half a pixel. A stroke of no length is a dot. */
function Strokes({ strokes, colour }: { strokes: Stroke[]; colour: string }): ReactNode {
  const paths = rollups(
    strokes,
    (alike) => alike.map(({ from, to }) => `M${from.x},${from.y}L${to.x},${to.y}`).join(""),
    ({ width }) => Math.round(width * 2) / 2,
  );
  return (
    <g stroke={colour}>
      {paths.map(([width, path]) => (
        <path key={width} d={path} strokeWidth={width} />
      ))}
    </g>
  );
}

/** Plain spokes as `SpokeMark` draws them, in a few paths. A browser styles and paints each element that moves. */
export function Crowd({
  shapes,
  scale,
  palette,
}: {
  shapes: SpokeGeometry[];
  scale: number;
  palette: Palette;
}): ReactNode {
  const unmeasured = shapes.filter(({ kind }) => kind === "unmeasured");
  const measured = shapes
    .filter(({ kind }) => kind === "measured")
    .map((shape) => ({ shape, ...sizesOf(shape, scale) }));
  const hollow = measured.filter(({ shape }) => shape.isHollow);
  return (
    <g data-marks="crowd" strokeLinecap="round">
      <Strokes colour={palette.line} strokes={unmeasured.map(({ base, rim }) => ({ from: base, to: rim, width: 1 }))} />
      <Strokes
        colour={palette.band}
        strokes={measured.map(({ shape, band }) => ({ from: shape.tip, to: shape.reach, width: band }))}
      />
      <Strokes
        colour={palette.accent}
        strokes={measured.flatMap(({ shape: { base, tip }, line, dot, ring }) => [
          { from: base, to: tip, width: line },
          { from: tip, to: tip, width: 2 * dot + ring },
        ])}
      />
      <Strokes
        colour={palette.card}
        strokes={hollow.map(({ shape: { tip }, dot, ring }) => ({ from: tip, to: tip, width: 2 * dot - ring }))}
      />
    </g>
  );
}
