import { max } from "d3-array";
import { arc } from "d3-shape";
import { FEW_ATTEMPTS, judgedCount } from "../mind/figures/strength";
import type { Spoke } from "../schema/figures/portrait";
import { nameKey } from "../schema/names/keys";
import type { Label } from "./label";
import { type Footnote, labelsFor, type Placed } from "./labels";
import { dotsAt, type Point, pointAt, polygonThrough, ringThrough, rounded, type Size } from "./polar";
import { sharesOf, showsPractice, timesDone, withFairStrengths } from "./practice";
import { RIM_DEPTH } from "./rim-labels";
import { radialScale, type Scale, type ScaleName } from "./scales";
import { anglesOf, type Density, densityOf, drawnSlots } from "./slots";
import { kindOf, type SpokeKind } from "./spoke-text";
import type { Strengths } from "./weeks";

export type PortraitInput = { spokes: Spoke[]; earlier?: Strengths[]; scale?: ScaleName; search?: string };

export type SpokeGeometry = {
  spoke: Spoke;
  kind: SpokeKind;
  isHollow: boolean;
  isDimmed: boolean;
  /** In pixels, before `markScale`. */
  width: number;
  base: Point;
  tip: Point;
  /** Where the interval ends. */
  reach: Point;
  rim: Point;
  /** Just past the scale. */
  ghostTip: Point;
  rating: Point | null;
  degrees: number;
};

export type PortraitGeometry = Size & {
  density: Density;
  /** Thinner and smaller marks suit a crowd or a phone. */
  markScale: number;
  hub: number;
  /** The area that answers to the pointer, for a spoke that points up. */
  wedge: string;
  rings: { radius: number; text: string; at: Point }[];
  spokes: SpokeGeometry[];
  outline: string | null;
  /** Latest first. */
  earlier: (string | null)[];
  /** Where each spoke ended in the latest of those, which a broken outline may not show. */
  earlierTips: string;
  labels: Label[];
  footnotes: Footnote[];
  unlabelled: number;
};

const COMPACT_BELOW = 520;
const HUB_SHARE = 0.15;
const SPOKE_WIDTH = { least: 2.2, most: 11 };
/** It takes this much evidence to reach the full width, however little the others have. */
const FULL_WIDTH_AT = 400;

/** Area is never a score, so the outline is only a thread from one measured tip to the next. */
function outlineThrough(strengths: Strengths, angles: number[], scale: Scale): string | null {
  const corners = strengths.flatMap((strength, index): [number, number][] =>
    strength === null ? [] : [[angles[index] ?? 0, scale.radiusOf(strength)]],
  );
  return corners.length < 3 ? null : polygonThrough(corners);
}

/** An earlier outline breaks at a spoke that had no measure then: crossing it would read as a value. */
function earlierOutline(then: Strengths, now: Strengths, angles: number[], scale: Scale): string | null {
  const corners = angles.flatMap((angle, slot): [number, number | null][] => {
    const strength = then[slot] ?? null;
    return strength === null && now[slot] === null
      ? []
      : [[angle, strength === null ? null : scale.radiusOf(strength)]];
  });
  return corners.length < 3 ? null : ringThrough(corners);
}

function outerRadius({ width, height }: Size, density: Density, compact: boolean): number {
  const rim = RIM_DEPTH + 12;
  const [aside, above] = density === "few" ? (compact ? [rim, rim] : [135, 56]) : compact ? [70, 70] : [118, 100];
  return Math.max(40, Math.min(width / 2 - aside, height / 2 - above));
}

export function layOutPortrait(
  { spokes: all, earlier: weeks = [], scale: scaleName = "linear", search = "" }: PortraitInput,
  size: Size,
): PortraitGeometry {
  const slots = drawnSlots(all);
  const spokes = withFairStrengths(slots.flatMap((slot) => all[slot] ?? []));
  const isPractice = showsPractice(spokes);
  const shares = sharesOf(spokes);
  const earlier = isPractice ? [] : weeks;
  const density = densityOf(spokes.length);
  const compact = size.width < COMPACT_BELOW;
  const outer = outerRadius(size, density, compact);
  const hub = rounded(outer * HUB_SHARE);
  const ghostRadius = outer + (compact ? 5 : 9);
  const scale = radialScale(isPractice ? "share" : scaleName, hub, outer);
  const { angles, step } = anglesOf(spokes);
  const sought = nameKey(search);
  const placed = spokes.map(
    (spoke, index): Placed => ({
      spoke,
      angle: angles[index] ?? 0,
      isPractised: isPractice && timesDone(spoke) > 0 && kindOf(spoke) !== "ghost",
      isSought: sought !== "" && nameKey(`${spoke.group ?? ""} ${spoke.label}`).includes(sought),
    }),
  );
  const { labels, footnotes } = labelsFor(placed, { ...size, radius: ghostRadius + (compact ? 4 : 11), compact });
  const labelled = new Set(labels.map(({ id }) => id));

  const mostUsed = Math.max(FULL_WIDTH_AT, max(spokes, judgedCount) ?? 0);
  const spokeGeometry = ({ spoke, angle, isSought, isPractised }: Placed, index: number): SpokeGeometry => {
    const at = (strength: number): Point => pointAt(angle, scale.radiusOf(strength));
    return {
      spoke,
      kind: isPractised ? "practised" : kindOf(spoke),
      isHollow: judgedCount(spoke) < FEW_ATTEMPTS,
      isDimmed: sought !== "" && !isSought,
      width: rounded(Math.max(SPOKE_WIDTH.least, SPOKE_WIDTH.most * Math.sqrt(judgedCount(spoke) / mostUsed))),
      base: at(0),
      tip: at((isPractised ? shares[index] : (spoke.strength ?? spoke.selfRating)) ?? 0),
      reach: at(spoke.high ?? 0),
      rim: at(1),
      ghostTip: pointAt(angle, ghostRadius),
      rating: spoke.selfRating === null ? null : at(spoke.selfRating),
      degrees: rounded((angle * 180) / Math.PI),
    };
  };

  // The ticks sit in the gap before the first spoke, just inside their rings.
  const tickAngle = -Math.min(step / 2, 0.3);
  return {
    ...size,
    density,
    markScale: { few: 1, many: 0.7, crowded: 0.4 }[density] * (compact ? 0.8 : 1),
    hub,
    wedge:
      arc().digits(1)({ innerRadius: hub, outerRadius: ghostRadius + 8, startAngle: -step / 2, endAngle: step / 2 }) ??
      "",
    rings: scale.ticks.map(({ value, text }) => ({
      radius: rounded(scale.radiusOf(value)),
      text,
      at: pointAt(tickAngle, scale.radiusOf(value) - (compact ? 7 : 0)),
    })),
    spokes: placed.map(spokeGeometry),
    outline: outlineThrough(
      spokes.map(({ strength }) => strength),
      angles,
      scale,
    ),
    earlier: earlier.map((strengths) =>
      earlierOutline(
        slots.map((slot) => strengths[slot] ?? null),
        spokes.map(({ strength }) => strength),
        angles,
        scale,
      ),
    ),
    earlierTips: dotsAt(
      slots.flatMap((slot, index) => {
        const strength = earlier[0]?.[slot] ?? null;
        return strength === null ? [] : pointAt(angles[index] ?? 0, scale.radiusOf(strength));
      }),
    ),
    labels,
    footnotes,
    unlabelled: all.filter(({ key }) => !labelled.has(key)).length,
  };
}

export type Thumbnail = { outline: string | null; spokes: string };

/** A small portrait of unit `radius`: the outline, and bare spokes for when there are too few for one. */
export function layOutThumbnail(
  spokes: Spoke[],
  strengths: Strengths,
  scaleName: ScaleName | "share",
  radius: number,
): Thumbnail {
  const { angles } = anglesOf(spokes);
  const scale = radialScale(scaleName, radius * HUB_SHARE, radius);
  const outline = scaleName === "share" ? null : outlineThrough(strengths, angles, scale);
  const tips = outline
    ? []
    : strengths.flatMap((strength, slot) =>
        strength === null ? [] : pointAt(angles[slot] ?? 0, scale.radiusOf(strength)),
      );
  return { outline, spokes: tips.map(({ x, y }) => `M0,0L${x},${y}`).join("") };
}
