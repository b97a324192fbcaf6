import clsx from "clsx";
import type { ReactNode, SVGProps } from "react";
import type { ForestGeometry, Tip } from "@/lib/portrait/forest/geometry";
import { JOINT_HEIGHT, type Joint } from "@/lib/portrait/forest/joints";
import type { TreeNode } from "@/lib/portrait/forest/tree";
import { SMALLEST_TEXT } from "@/lib/portrait/label";
import { pointAt } from "@/lib/portrait/polar";
import { fitText } from "@/lib/portrait/text";
import { LabelText } from "../portrait/label-text";
import { PAGE_PALETTE } from "../portrait/palette";
import { LeafMark, WishMark } from "./tip-mark";

type Props = {
  geometry: ForestGeometry;
  centre: string;
  litId?: string;
  /** Makes a tip or a joint answer to the pointer and the keyboard. */
  propsOf: (node: TreeNode, isJoint: boolean) => SVGProps<SVGGElement>;
};

const FOCUS_RING = "group-focus-visible:stroke-accent group-focus-visible:stroke-2";

function TipMark({ tip: { node, angle, fan }, geometry }: { tip: Tip; geometry: ForestGeometry }): ReactNode {
  const { scale, ghostRadius, markScale } = geometry;
  const ray = {
    at: (strength: number) => pointAt(angle, scale.radiusOf(strength)),
    ghostTip: pointAt(angle, ghostRadius),
  };
  if (node.type === "branch") return <path d={fan ?? ""} className="fill-band stroke-accent/50" />;
  if (node.type === "wish") return <WishMark ray={ray} scale={markScale} />;
  return <LeafMark leaf={node.leaf} ray={ray} scale={markScale} />;
}

function JointMark({ joint: { text, width } }: { joint: Joint }): ReactNode {
  const height = text ? JOINT_HEIGHT : width;
  return (
    <>
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={height / 2}
        className={clsx("fill-card stroke-edge/60 group-hover:stroke-accent", FOCUS_RING)}
      />
      {text ? (
        <text dy="0.35em" textAnchor="middle" className="fill-muted text-xs group-hover:fill-ink">
          {text}
        </text>
      ) : (
        <circle r={12} className="fill-transparent" />
      )}
    </>
  );
}

export function Drawing({ geometry, centre, litId, propsOf }: Props): ReactNode {
  const { hub, rings, limbs, joints, tips, labels } = geometry;
  return (
    <>
      {rings.map(({ radius }) => (
        <circle key={radius} r={radius} className="fill-none stroke-line" />
      ))}
      <g strokeLinecap="round" className="fill-none">
        {limbs
          .toSorted((a, b) => Number(a.isLit) - Number(b.isLit))
          .map(({ id, path, width, isLit, isWish }) => (
            <path
              key={id}
              d={path}
              strokeWidth={isLit ? width + 1.5 : width}
              strokeDasharray={isWish ? "0.1 4" : undefined}
              className={isLit ? "stroke-accent" : isWish ? "stroke-wish" : "stroke-edge/55"}
            />
          ))}
      </g>
      <circle r={hub} className={clsx("fill-wash", litId ? "stroke-accent stroke-2" : "stroke-edge/55")} />
      {hub > 2 * SMALLEST_TEXT && (
        <text dy="0.3em" textAnchor="middle" className="fill-ink font-serif text-[15px]">
          {fitText(centre, SMALLEST_TEXT, 2 * hub - 8)}
        </text>
      )}
      <g>
        {tips.map((tip) => (
          <g key={tip.node.id} {...propsOf(tip.node, false)}>
            <path
              d={tip.wedge}
              className={clsx(
                tip.node.id === litId ? "fill-accent/20" : "fill-transparent group-hover:fill-wash",
                FOCUS_RING,
              )}
            />
            <TipMark tip={tip} geometry={geometry} />
            {labels
              .filter(({ id }) => id === tip.node.id)
              .map((label) => (
                <LabelText key={label.id} label={label} palette={PAGE_PALETTE} />
              ))}
          </g>
        ))}
        {joints.map((joint) => (
          <g key={joint.branch.id} transform={`translate(${joint.x} ${joint.y})`} {...propsOf(joint.branch, true)}>
            <JointMark joint={joint} />
          </g>
        ))}
      </g>
      {rings.map(({ radius, text, at }) => (
        <text
          key={radius}
          {...at}
          dy="0.35em"
          textAnchor="middle"
          className="pointer-events-none fill-muted stroke-card stroke-[3] text-xs [paint-order:stroke]"
        >
          {text}
        </text>
      ))}
    </>
  );
}
