import { scaleLinear } from "d3-scale";

export type ScaleName = "linear" | "nines";

export type Scale = { radiusOf: (strength: number) => number; ticks: { value: number; text: string }[] };

const MOST_NINES = 3;

const SCALES: Record<ScaleName, { position: (strength: number) => number; ticks: number[] }> = {
  linear: { position: (strength) => strength, ticks: [25, 50, 75, 100] },
  nines: { position: (strength) => Math.min(1, -Math.log10(1 - strength) / MOST_NINES), ticks: [90, 99, 99.9] },
};

/** The scale is fixed. Stretching it to the best skill would make every agent look as good as any other. */
export function radialScale(name: ScaleName, inner: number, outer: number): Scale {
  const { position, ticks } = SCALES[name];
  const toRadius = scaleLinear([0, 1], [inner, outer]);
  return {
    radiusOf: (strength) => toRadius(position(strength)),
    ticks: ticks.map((tick) => ({ value: tick / 100, text: String(tick) })),
  };
}
