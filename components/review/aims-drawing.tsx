import type { ReactElement } from "react";
import { headlineOf, layOutAims, NARROW, type Sides } from "@/lib/portrait/review/aims";
import { fitText, wrapText } from "@/lib/portrait/text";
import { IMAGE_PALETTES, type Palette } from "../portrait/palette";

type Props = { sides: Sides; width: number; palette: Palette; rowHeight?: number };

const HEAD = 34;
const GAP = 14;
const NODE = { width: 4, height: 30 };
const IMAGE = { width: 1200, height: 630, margin: 56, top: 150, bottom: 30 };

/** It holds names and counts, and never a quote. */
export function AimsDrawing({ sides, width, palette, rowHeight }: Props): ReactElement {
  const { height, from, to, aims, activities, links } = layOutAims(sides, width, rowHeight);
  const size = Math.max(15, Math.min(26, width / 36));
  const small = Math.max(11, size * 0.55);
  const ghostEnd = from + (to - from) * 0.42;
  const node = (x: number, y: number): ReactElement => (
    <rect x={x} y={y - NODE.height / 2} {...NODE} rx={2} fill={palette.accent} />
  );
  return (
    <svg role="img" aria-label={headlineOf(sides)} width={width} height={HEAD + height} fontFamily={palette.sans}>
      <g fontSize={small} fill={palette.muted} letterSpacing={1.2}>
        <text x={from - GAP} y={16} textAnchor="end">
          SAYS
        </text>
        <text x={to + GAP} y={16}>
          DOES
        </text>
      </g>
      <g transform={`translate(0 ${HEAD})`}>
        {links.map(({ id, path, width: strokeWidth }) => (
          <path key={id} d={path} fill="none" stroke={palette.accent} strokeOpacity={0.28} strokeWidth={strokeWidth} />
        ))}
        {aims.map(({ name, caption, state, y }) => {
          const colour = { served: palette.ink, ghost: palette.wish, unclear: palette.muted }[state];
          return (
            <g key={name} textAnchor="end">
              <text
                x={from - GAP}
                y={y}
                fontFamily={palette.serif}
                fontSize={size}
                fontStyle={state === "ghost" ? "italic" : undefined}
                fill={colour}
              >
                {wrapText(name, size * 0.92, from - GAP).map((line, index, { length }) => (
                  <tspan key={line} x={from - GAP} y={y - (length - 1 - index) * size}>
                    {line}
                  </tspan>
                ))}
              </text>
              <text x={from - GAP} y={y + small + 4} fontSize={small} fill={state === "ghost" ? colour : palette.muted}>
                {caption}
              </text>
              {state === "served" && node(from - NODE.width, y)}
              {state === "ghost" && (
                <g fill="none" stroke={palette.wish} strokeWidth={2} strokeLinecap="round">
                  <path d={`M${from - 2} ${y}H${ghostEnd - 9}`} strokeDasharray="0.1 7" />
                  <circle cx={ghostEnd} cy={y} r={6} strokeWidth={1.5} />
                </g>
              )}
            </g>
          );
        })}
        {activities.map(({ label, caption, bar, y }) => (
          <g key={label}>
            <rect
              x={to}
              y={y - NODE.height / 2}
              width={Math.max(NODE.width, bar * (width - to))}
              height={NODE.height}
              rx={3}
              fill={palette.band}
            />
            {node(to, y)}
            <text x={to + GAP} y={y + size * 0.28} fontFamily={palette.serif} fontSize={size * 0.88} fill={palette.ink}>
              {fitText(label, size * 0.8, width - to - GAP - (width >= NARROW ? 7 * small : 0))}
            </text>
            {width >= NARROW ? (
              <text x={width - 8} y={y + small * 0.35} textAnchor="end" fontSize={small} fill={palette.muted}>
                {caption}
              </text>
            ) : (
              <text x={to + GAP} y={y + NODE.height / 2 + small + 1} fontSize={small} fill={palette.muted}>
                {caption}
              </text>
            )}
          </g>
        ))}
      </g>
    </svg>
  );
}

/** The drawing as a document that stands alone, in the proportions that link previews expect. */
export function AimsImage({
  name,
  sides,
  theme,
}: {
  name: string;
  sides: Sides;
  theme: "light" | "dark";
}): ReactElement {
  const { width, height, margin, top, bottom } = IMAGE;
  const palette = IMAGE_PALETTES[theme];
  const inner = width - 2 * margin;
  const rowHeight = (height - top - bottom - HEAD) / Math.max(4, layOutAims(sides, inner, 1).height);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" role="img" width={width} height={height} fontFamily={palette.sans}>
      <title>{`What ${name} says, and what it does`}</title>
      <rect width={width} height={height} fill={palette.card} />
      <text x={margin} y={80} fontFamily={palette.serif} fontSize={42} fill={palette.ink}>
        What {fitText(name, 36, inner / 2.4)} says, and what it does
      </text>
      <text x={margin} y={114} fontSize={17} fill={palette.muted}>
        {headlineOf(sides)}
      </text>
      <text x={width - margin} y={114} textAnchor="end" fontFamily={palette.serif} fontSize={22} fill={palette.ink}>
        Mind page
      </text>
      <g transform={`translate(${margin} ${top})`}>
        <AimsDrawing sides={sides} width={inner} palette={palette} rowHeight={rowHeight} />
      </g>
    </svg>
  );
}
