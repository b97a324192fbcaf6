import type { ReactNode, SVGProps } from "react";
import { type Label, type LabelLine, LINE_HEIGHT } from "@/lib/portrait/label";
import { rounded } from "@/lib/portrait/polar";
import type { Palette } from "./palette";

/** The serif is small for its size, so a wish is set larger to match its neighbours. */
const SERIF_BOOST = 1.18;
/** Its capitals are not narrow, and other scripts come from other fonts: larger, those would outgrow their room. */
const NOT_NARROW = /\p{Lu}{3}|[^\p{sc=Latin}\p{ASCII}…]/u;

function styleOf({ text, role, size }: LabelLine, palette: Palette): SVGProps<SVGTextElement> {
  if (role === "wish")
    return {
      fill: palette.wish,
      fontStyle: "italic",
      fontSize: NOT_NARROW.test(text) ? size : rounded(size * SERIF_BOOST),
      style: { fontFamily: palette.serif },
    };
  if (role === "group") return { fill: palette.accent, fontWeight: 500, fontSize: size };
  return {
    fill: role === "muted" ? palette.muted : palette.ink,
    fontWeight: role === "muted" ? 400 : 500,
    fontSize: size,
  };
}

export function LabelText({
  label: { x, y, degrees, anchor, lines },
  palette,
}: {
  label: Label;
  palette: Palette;
}): ReactNode {
  return (
    <g data-label="" transform={`translate(${x} ${y}) rotate(${degrees})`} textAnchor={anchor}>
      {lines.map((line, index) => (
        <text
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its position
          key={index}
          y={rounded((index - (lines.length - 1) / 2) * LINE_HEIGHT + line.size * 0.35)}
          {...styleOf(line, palette)}
        >
          {line.text}
        </text>
      ))}
    </g>
  );
}
