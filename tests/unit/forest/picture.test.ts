import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { layOutForest } from "@/lib/portrait/forest/geometry";
import { leafCountOf, leafId, treeOf } from "@/lib/portrait/forest/tree";

const SHAPES = {
  flat: () => "",
  "one branch each": (index: number) => `branch ${index}`,
  deep: (index: number) => [...index.toString(4)].join("/"),
};

const cases = Object.entries(SHAPES).flatMap(([shape, branchOf]) =>
  [1, 24, 25, 10_000].map((count) => ({ shape, branchOf, count })),
);

test.each(cases)(
  "$count leaves, $shape: a few dozen tips stand for all, and the lit one is named",
  ({ count, branchOf }) => {
    const leaves = range(count).map((index) => ({
      slug: `leaf-${index}`,
      kind: "noun" as const,
      branch: branchOf(index),
      title: `一片叶子 number ${index}`,
      skill: null,
      hash: "",
      graftedAt: "",
    }));
    const tree = treeOf({ leaves, wishes: [] });
    const litId = leafId(`leaf-${count - 1}`);
    for (const width of [390, 780]) {
      const { tips, limbs, joints, labels } = layOutForest(tree, { folded: [], litId }, { width, height: width });
      expect(tips.length).toBeLessThanOrEqual(72);
      expect(sum(tips, ({ node }) => leafCountOf(node))).toBe(count);
      expect(labels.map(({ id }) => id)).toContain(litId);
      expect([...limbs.map(({ path }) => path), ...tips.map(({ fan, wedge }) => fan + wedge)].join()).not.toMatch(
        /NaN|Infinity/,
      );
      expect([...joints, ...labels].filter(({ x, y }) => !(Math.hypot(x, y) < width))).toEqual([]);
    }
  },
);
