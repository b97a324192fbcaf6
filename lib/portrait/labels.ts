import { groups, mean } from "d3-array";
import type { Spoke } from "../schema/figures/portrait";
import { horizontalLabels, type LabelFrame, type LabelRequest } from "./horizontal-labels";
import { isShortened, type Label } from "./label";
import { radialLabels } from "./radial-labels";
import { rimLabels } from "./rim-labels";
import { densityOf, notability } from "./slots";
import { captionOf, kindOf } from "./spoke-text";

const NOTABLE_IN_A_CROWD = 30;
const SMALLEST_LABELLED_GROUP = 3;
const ROLES = {
  measured: "name",
  zero: "name",
  "self-rated": "name",
  ghost: "wish",
  unmeasured: "muted",
  practised: "name",
} as const;

export type Placed = { spoke: Spoke; angle: number; isSought: boolean; isPractised?: boolean };

function requestFor({ spoke, angle, isPractised }: Placed): LabelRequest {
  return {
    id: spoke.key,
    angle,
    name: spoke.label,
    role: ROLES[isPractised ? "practised" : kindOf(spoke)],
    caption: captionOf(spoke),
  };
}

function groupRequests(placed: Placed[]): LabelRequest[] {
  return groups(placed, ({ spoke }) => spoke.group).flatMap(([name, members]): LabelRequest[] =>
    name === null || members.length < SMALLEST_LABELLED_GROUP
      ? []
      : [{ id: `\n${name}`, angle: mean(members, ({ angle }) => angle) ?? 0, name, role: "group", caption: "" }],
  );
}

function laidOut(placed: Placed[], frame: LabelFrame): Label[] {
  const density = densityOf(placed.length);
  if (density === "few") return (frame.compact ? rimLabels : horizontalLabels)(placed.map(requestFor), frame);
  const sought = placed.filter(({ isSought }) => isSought).map(requestFor);
  const others = placed.filter(({ isSought }) => !isSought).sort((a, b) => notability(b.spoke) - notability(a.spoke));
  const rest =
    density === "many"
      ? others.map(requestFor)
      : [...groupRequests(placed), ...others.slice(0, NOTABLE_IN_A_CROWD).map(requestFor)];
  return radialLabels([...sought, ...rest], frame);
}

/** A name that had no room on the rim, and the number that stands there for it. */
export type Footnote = { mark: string; key: string; name: string; caption: string; isWish: boolean };

/** On a phone, a name that would be cut gives way to a number, and is written in full under the picture. */
export function labelsFor(placed: Placed[], frame: LabelFrame): { labels: Label[]; footnotes: Footnote[] } {
  const labels = laidOut(placed, frame);
  if (!frame.compact) return { labels, footnotes: [] };
  const cut = new Set(labels.filter(isShortened).map(({ id }) => id));
  const footnotes = placed
    .filter(({ spoke }) => cut.has(spoke.key))
    .map(requestFor)
    .map(({ id, name, caption, role }, index) => ({
      mark: `${index + 1}`,
      key: id,
      name,
      caption,
      isWish: role === "wish",
    }));
  const marks = new Map(footnotes.map(({ key, mark }) => [key, mark]));
  const marked = (label: Label): Label => {
    const mark = marks.get(label.id);
    if (!mark) return label;
    const lines = label.lines.slice(0, 1).map((line) => ({ ...line, text: mark }));
    return { ...label, lines, degrees: label.anchor === "middle" ? 0 : label.degrees };
  };
  return { labels: labels.map(marked), footnotes };
}
