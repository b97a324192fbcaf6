import { type BranchNode, type TreeNode, trailTo } from "./tree";

export type Folding = {
  /** Branches that the reader folded. */
  folded: string[];
  /** A leaf that must be in view. */
  litId?: string;
};

function branchesAmong(nodes: TreeNode[]): BranchNode[] {
  return nodes.filter((node) => node.type === "branch");
}

/**
 * The branches to draw open: those that lead to the lit leaf, and then whole levels for as long as the rim has room.
 * Opening only some siblings would make them look larger than the rest.
 */
export function openBranches(top: BranchNode, { folded, litId }: Folding, room: number): Set<string> {
  const isFree = ({ id }: BranchNode): boolean => id === top.id || !folded.includes(id);
  const trail = branchesAmong(litId ? trailTo(top, litId) : []);
  const open = new Set([top, ...(trail.every(isFree) ? trail : [])]);
  const growth = (branches: Iterable<BranchNode>): number =>
    [...branches].reduce((slots, { children }) => slots + children.length - 1, 0);

  for (let level = [top]; level.length > 0; ) {
    level = branchesAmong(level.flatMap(({ children }) => children)).filter(isFree);
    const widened = new Set([...open, ...level]);
    if (1 + growth(widened) > room) break;
    for (const branch of level) open.add(branch);
  }
  return new Set([...open].map(({ id }) => id));
}
