import type { ReactNode, SVGProps } from "react";
import type { SpokeGeometry } from "@/lib/portrait/geometry";
import { type Point, rounded } from "@/lib/portrait/polar";
import type { Palette } from "./palette";

export type MarkShape = Pick<
  SpokeGeometry,
  "kind" | "isHollow" | "width" | "base" | "tip" | "reach" | "rim" | "ghostTip" | "rating"
>;

type Props = {
  shape: MarkShape;
  /** A wish not yet met keeps its ghost behind the spoke. */
  isTrying?: boolean;
  /** An inferred ghost has a dot in its ring. */
  isInferred?: boolean;
  scale: number;
  palette: Palette;
};

/** A path, since moving one sets one attribute and moving a line up to four. */
function Segment({
  from,
  to,
  ...props
}: { from: Point; to: Point } & Omit<SVGProps<SVGPathElement>, "from" | "to">): ReactNode {
  return <path d={`M${from.x},${from.y}L${to.x},${to.y}`} strokeLinecap="round" {...props} />;
}

function scaled(scale: number, pixels: number, least = 1): number {
  return rounded(Math.max(least, pixels * scale));
}

/** The widths of a measured spoke's line and band, and its dot's radius and ring. */
export function sizesOf(
  { width, isHollow }: MarkShape,
  scale: number,
): Record<"line" | "band" | "dot" | "ring", number> {
  return {
    line: scaled(scale, width, 0.8),
    band: scaled(scale, width + 1.5, 1.5),
    dot: scaled(scale, 3.4 + width / 2.4, 1.8),
    ring: scaled(scale, isHollow ? 1.8 : 0, 0.8),
  };
}

/** One spoke. Its kinds differ in shape, and never in colour alone. */
export function SpokeMark({ shape, isTrying, isInferred, scale, palette }: Props): ReactNode {
  const { kind, isHollow, base, tip, reach, rim, ghostTip, rating } = shape;
  const size = (pixels: number, least?: number): number => scaled(scale, pixels, least);
  const { line, band, dot, ring } = sizesOf(shape, scale);
  const [arm, diamond] = [size(4, 2), size(5.5, 1.8)];
  const isJudged = kind === "measured" || kind === "zero";
  return (
    <>
      {(kind === "ghost" || isTrying) && (
        <g stroke={palette.wish} strokeWidth={size(1.6)}>
          <Segment
            from={isTrying ? reach : base}
            to={ghostTip}
            strokeDasharray={`0.1 ${size(5.5, 3)}`}
            strokeWidth={size(2.2, 1.2)}
          />
          <circle
            cx={ghostTip.x}
            cy={ghostTip.y}
            r={size(5.5, 2.5)}
            fill={palette.card}
            strokeDasharray={`${size(2.4)} ${size(1.9)}`}
          />
          {isInferred && (
            <circle cx={ghostTip.x} cy={ghostTip.y} r={size(1.8, 0.8)} fill={palette.wish} stroke="none" />
          )}
        </g>
      )}
      {kind === "unmeasured" && <Segment from={base} to={rim} stroke={palette.line} />}
      {kind === "practised" && (
        <g stroke={palette.muted}>
          <Segment from={base} to={tip} strokeWidth={size(11, 2.4)} />
          <Segment from={base} to={tip} stroke={palette.wash} strokeWidth={size(8, 1)} />
        </g>
      )}
      {kind === "self-rated" && (
        <Segment
          from={base}
          to={tip}
          stroke={palette.accent}
          strokeWidth={size(1.6)}
          strokeDasharray={`${size(6, 3)} ${size(5, 3)}`}
        />
      )}
      {isJudged && rating && <Segment from={tip} to={rating} stroke={palette.edge} strokeDasharray="2 3" />}
      {isJudged && <Segment from={tip} to={reach} stroke={palette.band} strokeWidth={band} />}
      {kind === "measured" && (
        <>
          <Segment from={base} to={tip} stroke={palette.accent} strokeWidth={line} />
          <circle
            cx={tip.x}
            cy={tip.y}
            r={dot}
            fill={isHollow ? palette.card : palette.accent}
            stroke={palette.accent}
            strokeWidth={ring}
          />
        </>
      )}
      {kind === "zero" && (
        <path
          d={`M${base.x},${base.y}m${-arm},${-arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`}
          stroke={palette.accent}
          strokeWidth={size(2.2)}
          strokeLinecap="round"
        />
      )}
      {rating && (
        <path
          d={`M${rating.x},${rating.y}m0,${-diamond}l${diamond},${diamond}l${-diamond},${diamond}l${-diamond},${-diamond}Z`}
          fill={palette.card}
          stroke={palette.ink}
          strokeWidth={size(1.4)}
        />
      )}
    </>
  );
}
