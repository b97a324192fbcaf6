import { counted, percent, whole } from "../../common/words";
import type { ForestLeaf } from "../../schema/forest/leaves";
import { ARITHMETIC_SLUG } from "../../schema/forest/terms";
import type { TreeNode } from "./tree";

export function leaves(count: number): string {
  return counted(count, "leaf", "leaves");
}

function recordOf({ evidence }: ForestLeaf): string | null {
  return evidence && evidence.strength !== null
    ? `${whole(evidence.ok)} of ${whole(evidence.ok + evidence.failed)}`
    : null;
}

/** The short line under a name. */
export function captionOf(node: TreeNode): string {
  if (node.type === "branch") return leaves(node.leafCount);
  if (node.type === "wish") return node.wish.mentions > 0 ? `wished ${whole(node.wish.mentions)}×` : "wished for";
  return node.leaf.kind === "verb" ? (recordOf(node.leaf) ?? "not measured") : node.leaf.kind;
}

export function describeLeaf(leaf: ForestLeaf): string {
  const record = recordOf(leaf);
  if (leaf.kind === "noun") return "noun: a piece of knowledge";
  if (leaf.kind === "tool") return `tool, run by the ${leaf.slug === ARITHMETIC_SLUG ? "conductor" : "agent itself"}`;
  return record
    ? `verb: ${record} worked, strength ${percent(leaf.evidence?.strength ?? null)}`
    : "verb: no judged call";
}
