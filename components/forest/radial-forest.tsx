"use client";

import { type KeyboardEvent, type ReactNode, type SVGProps, useMemo, useState } from "react";
import type { Folding } from "@/lib/portrait/forest/folding";
import { layOutForest } from "@/lib/portrait/forest/geometry";
import { captionOf, describeLeaf } from "@/lib/portrait/forest/node-text";
import type { BranchNode, TreeNode } from "@/lib/portrait/forest/tree";
import { useSize } from "../ui/use-size";
import { Drawing } from "./drawing";
import { Legend } from "./legend";

type Props = Folding & { top: BranchNode; onOpen: (node: TreeNode) => void; onFold: (branch: BranchNode) => void };

const DESKTOP_SIZE = { width: 780, height: 740 };
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function describe(node: TreeNode, isJoint: boolean): string {
  if (node.type === "leaf") return describeLeaf(node.leaf);
  if (node.type === "wish") return `${captionOf(node)}; select to graft a leaf for it`;
  return `${captionOf(node)}; select to ${isJoint ? "fold" : "zoom in"}`;
}

/** The forest on a page. It is one tab stop, the arrow keys go round it, and focus shows what hover does. */
export function RadialForest({ top, folded, litId, onOpen, onFold }: Props): ReactNode {
  const [watchSize, size] = useSize(DESKTOP_SIZE);
  const geometry = useMemo(() => layOutForest(top, { folded, litId }, size), [top, folded, litId, size]);
  const [focusedId, setFocusedId] = useState<string>();
  const [shownId, setShownId] = useState<string>();
  const forks = geometry.joints.map(({ branch }): TreeNode => branch);
  const nodes = [...geometry.tips.map(({ node }) => node), ...forks];
  const tabStop = nodes.find(({ id }) => id === focusedId) ?? nodes[0];
  const shown = nodes.find(({ id }) => id === shownId);

  const propsOf = (node: TreeNode, isJoint: boolean): SVGProps<SVGGElement> => {
    const activate = (): void => (isJoint && node.type === "branch" ? onFold(node) : onOpen(node));
    return {
      role: "button",
      "aria-label": `${node.name}: ${describe(node, isJoint)}`,
      "aria-current": node.id === litId || undefined,
      tabIndex: node === tabStop ? 0 : -1,
      className: "group cursor-pointer outline-none",
      onPointerEnter: () => setShownId(node.id),
      onPointerLeave: () => setShownId(undefined),
      onFocus: () => {
        setShownId(node.id);
        setFocusedId(node.id);
      },
      onBlur: () => setShownId(undefined),
      onClick: activate,
      onKeyDown: (event: KeyboardEvent<SVGGElement>) => {
        const step = STEPS[event.key];
        const siblings = [...(event.currentTarget.parentElement?.children ?? [])] as SVGGElement[];
        if (step) siblings.at((nodes.indexOf(node) + step) % nodes.length)?.focus();
        else if (event.key === "Enter" || event.key === " ") activate();
        else return;
        event.preventDefault();
      },
    };
  };

  const { width, height } = size;
  return (
    <div className="-mx-4 sm:mx-0">
      <div ref={watchSize} className="relative aspect-square max-h-[760px] w-full">
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
        <svg
          role="group"
          aria-label="Leaves and branches"
          viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
          className="absolute size-full select-none"
        >
          <Drawing geometry={geometry} centre={top.name || "Conductor"} litId={litId} propsOf={propsOf} />
        </svg>
      </div>
      <div className="grid h-14 content-center overflow-hidden px-4 text-center text-[13px] text-muted sm:h-9">
        {shown ? (
          <p className="wrap-anywhere">
            <strong className="font-semibold text-ink">{shown.name}</strong> · {describe(shown, forks.includes(shown))}
          </p>
        ) : (
          <Legend />
        )}
      </div>
    </div>
  );
}
