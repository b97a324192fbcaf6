import type { ReactNode, SVGProps } from "react";
import type { PortraitGeometry, SpokeGeometry } from "@/lib/portrait/geometry";
import { SMALLEST_TEXT } from "@/lib/portrait/label";
import { rounded } from "@/lib/portrait/polar";
import { Crowd, isPlain } from "./crowd";
import { LabelText } from "./label-text";
import type { Palette } from "./palette";
import { SpokeMark } from "./spoke-mark";

/** By age: last week's outline is the clearest. */
const EARLIER_OPACITY = [0.6, 0.36, 0.2];

type Props = {
  geometry: PortraitGeometry;
  palette: Palette;
  /** Makes a spoke interactive. */
  spokeProps?: (spoke: SpokeGeometry, index: number) => SVGProps<SVGGElement>;
  highlighted?: string;
};

/** The portrait, centred on the origin. It has no state, so pages and shared images draw the very same thing. */
export function Drawing({ geometry, palette, spokeProps, highlighted }: Props): ReactNode {
  const { hub, rings, earlier, outline, spokes, labels, markScale } = geometry;
  const labelOf = new Map(labels.map((label) => [label.id, label]));
  const isCrowded = geometry.density === "crowded";
  const keys = new Set(spokes.map(({ spoke }) => spoke.key));
  return (
    <g style={{ fontFamily: palette.sans }}>
      <g data-marks="rings" fill="none" stroke={palette.line}>
        {[hub, ...rings.map(({ radius }) => radius)].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
      </g>
      <g data-marks="earlier weeks" fill="none" stroke={palette.muted} strokeLinejoin="round" strokeLinecap="round">
        {EARLIER_OPACITY.map(
          (opacity, age) => earlier[age] && <path key={opacity} d={earlier[age]} opacity={opacity} />,
        )}
      </g>
      <path
        data-marks="before"
        d={geometry.earlierTips}
        stroke={palette.muted}
        strokeWidth={rounded(2 + 3 * markScale)}
        strokeLinecap="round"
      />
      {outline && (
        <path
          data-marks="outline"
          d={outline}
          fill={palette.accent}
          fillOpacity={0.09}
          stroke={palette.accent}
          strokeWidth={markScale < 0.6 ? 0.8 : 1.1}
          strokeLinejoin="round"
        />
      )}
      {isCrowded && <Crowd shapes={spokes.filter(isPlain)} scale={markScale} palette={palette} />}
      <g data-marks="spokes">
        {spokes.map((shape, index) => {
          const { key, wish } = shape.spoke;
          const label = labelOf.get(key);
          return (
            <g
              key={key}
              data-kind={shape.kind}
              opacity={shape.isDimmed ? 0.25 : undefined}
              {...spokeProps?.(shape, index)}
            >
              {spokeProps && (
                <path
                  d={geometry.wedge}
                  transform={`rotate(${shape.degrees})`}
                  fill={key === highlighted ? palette.accent : "none"}
                  fillOpacity={0.1}
                  pointerEvents="fill"
                />
              )}
              {!(isCrowded && isPlain(shape)) && (
                <SpokeMark
                  shape={shape}
                  isTrying={wish?.state === "trying"}
                  isInferred={Boolean(wish?.inferred)}
                  scale={markScale}
                  palette={palette}
                />
              )}
              {label && <LabelText label={label} palette={palette} />}
            </g>
          );
        })}
      </g>
      <g data-marks="groups">
        {labels.map((label) => !keys.has(label.id) && <LabelText key={label.id} label={label} palette={palette} />)}
      </g>
      <g
        data-marks="ticks"
        pointerEvents="none"
        fontSize={SMALLEST_TEXT}
        textAnchor="middle"
        fill={palette.muted}
        stroke={palette.card}
        strokeWidth={3}
        strokeOpacity={0.7}
        strokeLinejoin="round"
        paintOrder="stroke"
      >
        {rings.map(({ text, at }) => (
          <text key={text} x={at.x} y={at.y} dy="0.35em">
            {text}
          </text>
        ))}
      </g>
    </g>
  );
}
