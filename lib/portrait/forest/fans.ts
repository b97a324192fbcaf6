import { max } from "d3-array";
import { arc } from "d3-shape";
import type { Scale } from "../scales";
import { type BranchNode, leafCountOf } from "./tree";

type Sector = { angle: number; span: number; inner: number; outer: number };
type Slot = { angle: number; span: number; scale: Scale; fullest: number };

const FILLED_SHARE = 0.84;
const SHORTEST = 0.15;
/** In pixels. With less room than this for each child, the fan is drawn in one piece. */
const THINNEST_RIB = 4;

export function sector({ angle, span, inner, outer }: Sector, cornerRadius = 0): string {
  const bounds = { innerRadius: inner, outerRadius: outer, startAngle: angle - span / 2, endAngle: angle + span / 2 };
  return arc().cornerRadius(cornerRadius).digits(1)(bounds) ?? "";
}

/** A folded branch: as long as it is full, against the fullest in view, with a rib for each of its children. */
export function fanOf(branch: BranchNode, { angle, span, scale, fullest }: Slot): string {
  const length = SHORTEST + ((1 - SHORTEST) * branch.leafCount) / fullest;
  const inner = scale.radiusOf(0);
  const width = span * FILLED_SHARE;
  const ribs = (width * inner) / branch.children.length < THINNEST_RIB ? [branch] : branch.children;
  const longest = max(ribs, leafCountOf) || 1;
  const pitch = width / ribs.length;
  const ribSectors = ribs.map((rib, index) => ({
    angle: angle - width / 2 + pitch * (index + 0.5),
    span: pitch * 0.72,
    inner,
    outer: scale.radiusOf(length * Math.max(SHORTEST, leafCountOf(rib) / longest)),
  }));
  return ribSectors.map((rib) => sector(rib, 3)).join("");
}
