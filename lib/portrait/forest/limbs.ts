import { range } from "d3-array";
import { curveCatmullRom, lineRadial } from "d3-shape";

type Polar = [angle: number, radius: number];

const SHARES = range(13).map((step) => step / 12);

const drawLine = lineRadial().curve(curveCatmullRom).digits(1);

/** A cubic Bézier curve in one dimension. */
function bezier(from: number, first: number, second: number, to: number, share: number): number {
  const rest = 1 - share;
  return rest ** 3 * from + 3 * rest ** 2 * share * first + 3 * rest * share ** 2 * second + share ** 3 * to;
}

/** d3's radial link, but bent in angle and radius, so that a limb to the far side goes round the hub and not through it. */
export function limbPath([fromAngle, fromRadius]: Polar, [toAngle, toRadius]: Polar): string {
  const middle = (fromRadius + toRadius) / 2;
  const points = SHARES.map(
    (share): Polar => [
      bezier(fromAngle, fromAngle, toAngle, toAngle, share),
      bezier(fromRadius, middle, middle, toRadius, share),
    ],
  );
  return drawLine(points) ?? "";
}
