"use client";

import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, type SVGProps, useMemo, useState } from "react";
import { layOutPortrait, type PortraitInput, type SpokeGeometry } from "@/lib/portrait/geometry";
import { describeSpoke } from "@/lib/portrait/spoke-text";
import type { Lens } from "@/lib/schema/figures/lens";
import type { Spoke } from "@/lib/schema/figures/portrait";
import { useSize } from "../ui/use-size";
import { Drawing } from "./drawing";
import { Legend } from "./legend";
import { PAGE_PALETTE } from "./palette";

type Props = PortraitInput & { lens?: Lens; label?: string; earlierLabel?: string; onOpen?: (spoke: Spoke) => void };

const DESKTOP_SIZE = { width: 780, height: 600 };

function slotAfterKey(key: string, slot: number, count: number): number | undefined {
  const moves: Record<string, number> = {
    ArrowRight: slot + 1,
    ArrowDown: slot + 1,
    ArrowLeft: slot - 1,
    ArrowUp: slot - 1,
    Home: 0,
    End: -1,
  };
  const next = moves[key];
  return next === undefined ? undefined : (next + count) % count;
}

/** The portrait on a page. It is one tab stop, the arrow keys go round it, and focus shows what hover does. */
export function RadialPortrait({
  spokes,
  earlier,
  scale,
  search,
  lens,
  label = "Portrait",
  earlierLabel = "earlier weeks",
  onOpen,
}: Props): ReactNode {
  const [watchSize, size] = useSize(DESKTOP_SIZE);
  const geometry = useMemo(
    () => layOutPortrait({ spokes, earlier, scale, search }, size),
    [spokes, earlier, scale, search, size],
  );
  const [tabStop, setTabStop] = useState(0);
  const [shownKey, setShownKey] = useState<string>();
  const shown = geometry.spokes.find(({ spoke }) => spoke.key === shownKey)?.spoke;

  const spokeProps = ({ spoke }: SpokeGeometry, slot: number): SVGProps<SVGGElement> => ({
    role: onOpen ? "button" : "img",
    "aria-label": `${spoke.label}: ${describeSpoke(spoke, lens)}`,
    tabIndex: slot === Math.min(tabStop, geometry.spokes.length - 1) ? 0 : -1,
    className: clsx(
      "outline-none focus-visible:[&>path:first-child]:stroke-accent focus-visible:[&>path:first-child]:stroke-2",
      onOpen && "cursor-pointer",
    ),
    onPointerEnter: () => setShownKey(spoke.key),
    onPointerLeave: () => setShownKey(undefined),
    onFocus: () => {
      setShownKey(spoke.key);
      setTabStop(slot);
    },
    onBlur: () => setShownKey(undefined),
    onClick: () => onOpen?.(spoke),
    onKeyDown: (event: KeyboardEvent<SVGGElement>) => {
      const next = slotAfterKey(event.key, slot, geometry.spokes.length);
      if (next !== undefined) (event.currentTarget.parentElement?.children[next] as SVGGElement | undefined)?.focus();
      else if (event.key === "Enter" || event.key === " ") onOpen?.(spoke);
      else return;
      event.preventDefault();
    },
  });

  const { width, height } = size;
  return (
    <div className="@container -mx-4 sm:mx-0">
      <div
        ref={watchSize}
        className={clsx(
          "relative w-full",
          geometry.density === "few"
            ? "aspect-square max-h-[620px] @min-[520px]:aspect-[1.12] @xl:aspect-[1.3]"
            : "aspect-square max-h-[780px]",
        )}
      >
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
        <svg
          role="group"
          aria-label={label}
          viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
          className="absolute size-full select-none"
        >
          <Drawing geometry={geometry} palette={PAGE_PALETTE} spokeProps={spokeProps} highlighted={shownKey} />
        </svg>
      </div>
      <ol aria-label="Numbered spokes" className="grid grid-cols-2 gap-x-3 gap-y-1 px-4 py-1 text-xs empty:hidden">
        {geometry.footnotes.map(({ mark, key, name, caption, isWish }) => (
          <li key={key} className="grid grid-cols-[1.25rem_minmax(0,1fr)] content-start text-muted wrap-anywhere">
            <span className="row-span-2 tabular-nums">{mark}</span>
            <span className={isWish ? "text-wish italic" : "font-medium text-ink"}>{name}</span>
            {caption}
          </li>
        ))}
      </ol>
      <div className="relative grid min-h-14 content-center px-4 py-1 text-center text-[13px] text-muted @xl:min-h-10">
        <Legend geometry={geometry} earlierLabel={earlierLabel} />
        {shown && (
          <p className="absolute inset-0 content-center overflow-hidden bg-card px-4 wrap-anywhere">
            <strong className="font-semibold text-ink">
              {shown.group ? `${shown.group} › ${shown.label}` : shown.label}
            </strong>{" "}
            · {describeSpoke(shown, lens)}
          </p>
        )}
      </div>
    </div>
  );
}
