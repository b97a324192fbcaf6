import { max, min, pairs } from "d3-array";
import { cluster, type HierarchyPointNode, hierarchy } from "d3-hierarchy";
import { horizontalLabels, type LabelFrame, type LabelRequest } from "../horizontal-labels";
import type { Label } from "../label";
import { FULL_TURN, type Point, pointAt, rounded, type Size } from "../polar";
import { radialLabels } from "../radial-labels";
import { radialScale, type Scale } from "../scales";
import { fanOf, sector } from "./fans";
import { type Folding, openBranches } from "./folding";
import { type Joint, nameJoints } from "./joints";
import { limbPath } from "./limbs";
import { captionOf } from "./node-text";
import { type BranchNode, leafCountOf, MOST_CHILDREN, type TreeNode } from "./tree";

/** What stands on the rim: a leaf, a wish or a folded branch. */
export type Tip = {
  node: TreeNode;
  angle: number;
  /** The area that answers to the pointer. */
  wedge: string;
  /** For a folded branch: its outline. */
  fan: string | null;
};

export type ForestGeometry = {
  hub: number;
  scale: Scale;
  ghostRadius: number;
  markScale: number;
  rings: { radius: number; text: string; at: Point }[];
  limbs: { id: string; path: string; width: number; isLit: boolean; isWish: boolean }[];
  joints: Joint[];
  tips: Tip[];
  labels: Label[];
};

type Placed = HierarchyPointNode<TreeNode>;

const COMPACT_BELOW = 520;
const MOST_TIPS = { compact: 34, wide: 72 };
/** Branches fill the circle up to this share of its radius, and the scale of strength begins there. */
const CROWN_SHARE = 0.6;
const WIDEST_TIP = 0.5;
const GAP_BETWEEN_BRANCHES = 1.6;

function place(top: BranchNode, open: Set<string>): Placed {
  const shown = hierarchy<TreeNode>(top, (node) =>
    node.type === "branch" && open.has(node.id) ? node.children : null,
  );
  return cluster<TreeNode>()
    .size([FULL_TURN, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : GAP_BETWEEN_BRANCHES))(shown);
}

function labelsOf(tips: Placed[], frame: LabelFrame, litId?: string): Label[] {
  const requests = tips.map(({ data, x }): LabelRequest => {
    const role = data.id === litId ? "group" : data.type === "wish" ? "wish" : "name";
    return { id: data.id, angle: x, name: data.name, role, caption: captionOf(data) };
  });
  if (tips.length <= MOST_CHILDREN) return horizontalLabels(requests, frame);
  return radialLabels(
    requests.sort((a, b) => Number(b.id === litId) - Number(a.id === litId)),
    frame,
  );
}

/** The forest from `top` outwards. However many leaves it has, only a few dozen tips are drawn. */
export function layOutForest(top: BranchNode, folding: Folding, size: Size): ForestGeometry {
  const compact = size.width < COMPACT_BELOW;
  const root = place(top, openBranches(top, folding, compact ? MOST_TIPS.compact : MOST_TIPS.wide));
  const tips = root.children ? root.leaves() : [];
  const [aside, above] = compact ? [88, 78] : tips.length <= MOST_CHILDREN ? [140, 62] : [124, 116];
  const outer = Math.max(40, Math.min(size.width / 2 - aside, size.height / 2 - above));
  const [hub, crown, ghostRadius] = [compact ? 13 : 38, outer * CROWN_SHARE, outer + (compact ? 4 : 8)];
  const scale = radialScale("linear", crown, outer);

  // The first level lies well out from the hub, where there is room for names.
  const radiusOf = ({ depth, children }: Placed): number =>
    children ? hub + (crown - hub) * (depth / root.height) ** 0.6 : crown;
  const lit = new Set(root.find(({ data }) => data.id === folding.litId)?.ancestors());
  const limbs = root.links().map(({ source, target }) => ({
    id: target.data.id,
    path: limbPath([source.parent ? source.x : target.x, radiusOf(source)], [target.x, radiusOf(target)]),
    width: rounded((compact ? 0.7 : 1) * (1 + Math.log10(leafCountOf(target.data) || 1) * 1.5)),
    isLit: lit.has(target),
    isWish: target.data.type === "wish",
  }));

  const step = Math.min(WIDEST_TIP, min(pairs(tips, (a, b) => b.x - a.x)) ?? WIDEST_TIP);
  const fullest = max(tips, ({ data }) => leafCountOf(data)) || 1;
  const tipOf = ({ data: node, x: angle }: Placed): Tip => ({
    node,
    angle,
    wedge: sector({ angle, span: step, inner: crown, outer: ghostRadius + 8 }),
    fan: node.type === "branch" ? fanOf(node, { angle, span: step, scale, fullest }) : null,
  });
  const hasVerbs = tips.some(({ data }) => data.type === "leaf" && data.leaf.evidence !== undefined);
  const forks = root.descendants().flatMap((node) => {
    const isFork = node.data.type === "branch" && node.parent && node.children;
    return isFork ? [{ branch: node.data as BranchNode, ...pointAt(node.x, radiusOf(node)) }] : [];
  });

  return {
    hub,
    scale,
    ghostRadius,
    markScale: (compact ? 0.6 : 1) * (tips.length > 2 * MOST_CHILDREN ? 0.7 : 0.9),
    rings: [0, 0.5, 1].map((strength) => ({
      radius: rounded(scale.radiusOf(strength)),
      text: hasVerbs && !compact && strength > 0 ? String(strength * 100) : "",
      at: pointAt(0, scale.radiusOf(strength)),
    })),
    limbs,
    joints: nameJoints(forks, hub, compact),
    tips: tips.map(tipOf),
    labels: labelsOf(tips, { ...size, radius: ghostRadius + (compact ? 6 : 11), compact }, folding.litId),
  };
}
