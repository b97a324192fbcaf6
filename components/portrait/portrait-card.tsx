"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useMemo } from "react";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import { aroundEnd, inPicture, pictureOf } from "@/lib/portrait/picture";
import { PRACTICE_LENGTH, STRENGTH_UNKNOWN, showsPractice, withFairStrengths } from "@/lib/portrait/practice";
import { densityOf } from "@/lib/portrait/slots";
import { earlierWeeks } from "@/lib/portrait/weeks";
import type { Lens } from "@/lib/schema/figures/lens";
import type { Portrait, PortraitWeek, Spoke } from "@/lib/schema/figures/portrait";
import { nameKey } from "@/lib/schema/names/keys";
import { setUrlState, type UrlState, useUrlState } from "../data/use-url-state";
import { Card } from "../ui/card";
import { SearchInput } from "../ui/search-input";
import { Empty } from "../ui/states";
import { LensSwitch } from "./lens-switch";
import { RadialPortrait } from "./radial-portrait";
import { useScale } from "./use-scale";
import { WeekStrip } from "./week-strip";

const SkillTable = dynamic(() => import("./skill-table").then((module) => module.SkillTable));

type Props = {
  portrait: Portrait;
  lens: Lens;
  /** The lenses to offer. */
  lenses?: Lens[];
  /** The spokes to draw, in the portrait's slots, and the moment at which they stand. */
  spokes: Spoke[];
  end: string;
  /** The time that the evidence covers. */
  over: string;
  onOpen?: (spoke: Spoke) => void;
  /** Further links under the picture. */
  more?: ReactNode;
  /** With this, a strip of weeks is shown. */
  onPickWeek?: (week: PortraitWeek) => void;
};

function Switch({ to, children }: { to: UrlState; children: string }): ReactNode {
  return (
    <button type="button" className="link py-1" onClick={() => setUrlState(to)}>
      {children}
    </button>
  );
}

/** The portrait with its lenses. Its table and its other scale are a link away. */
export function PortraitCard({
  portrait,
  lens,
  lenses = [],
  spokes,
  end,
  over,
  more,
  onOpen,
  onPickWeek,
}: Props): ReactNode {
  const [{ view, find = "" }] = useUrlState();
  const scale = useScale(portrait, lens);
  // Where weeks can be picked, the spokes must hold still through all of them.
  const onlyEnd = onPickWeek ? undefined : end;
  const picture = useMemo(
    () => pictureOf(onlyEnd ? aroundEnd(portrait, onlyEnd) : portrait, lens),
    [portrait, onlyEnd, lens],
  );
  const drawn = useMemo(() => inPicture(picture, spokes), [picture, spokes]);
  const earlier = useMemo(() => earlierWeeks(picture, end), [picture, end]);
  const words = LENS_WORDS[lens];
  const isPractice = showsPractice(drawn);
  const [isTable, isCloseUp] = [view === "table", scale !== "linear"];
  const lensSwitch = <LensSwitch lens={lens} lenses={lenses} />;
  if (spokes.length === 0)
    return (
      <Card title="Portrait" aside={lensSwitch}>
        <Empty title={`No ${words.spoke[1]} to show`}>
          This portrait is drawn from {words.unit[1]} and wishes, and there are none here.
        </Empty>
      </Card>
    );

  return (
    <Card title="Portrait" aside={lensSwitch}>
      <p className="mb-2 text-[13px] text-muted sm:-mt-2">
        {isPractice
          ? `Length: ${PRACTICE_LENGTH}. ${STRENGTH_UNKNOWN}`
          : `Length: ${words.length}. Width: how much it does it.${isCloseUp ? " The top of the scale is stretched." : ""}`}{" "}
        {over}.
      </p>
      {isTable ? (
        <SkillTable
          lens={lens}
          spokes={withFairStrengths(spokes).filter(({ label, group }) =>
            nameKey(`${group ?? ""} ${label}`).includes(nameKey(find)),
          )}
          onOpen={onOpen}
        />
      ) : (
        <RadialPortrait lens={lens} spokes={drawn} earlier={earlier} scale={scale} search={find} onOpen={onOpen} />
      )}
      <div className="flex flex-wrap items-center justify-center gap-x-5 text-[13px]">
        {densityOf(drawn.length) !== "few" && (
          <SearchInput
            label={`Find ${lens === "tools" ? "a" : "an"} ${words.spoke[0]}`}
            className="h-7! w-36"
            value={find}
            onChange={(text) => setUrlState({ find: text }, { replace: true })}
          />
        )}
        <Switch to={{ view: isTable ? undefined : "table" }}>
          {isTable ? "Picture" : drawn.length < spokes.length ? `Table of all ${words.spoke[1]}` : "Table"}
        </Switch>
        {!isPractice && !isTable && (
          <Switch to={{ scale: isCloseUp ? "linear" : "nines" }}>{isCloseUp ? "Whole scale" : "Close-up"}</Switch>
        )}
        {more}
      </div>
      {onPickWeek && (
        <WeekStrip
          portrait={picture}
          scale={scale}
          current={portrait.weeks.find(({ endsAt }) => endsAt >= end)?.week}
          onPick={onPickWeek}
        />
      )}
    </Card>
  );
}
