import type { LabelFrame, LabelRequest } from "./horizontal-labels";
import { isShortened, type Label, type LabelLine, LINE_HEIGHT, SMALLEST_TEXT } from "./label";
import { FULL_TURN, pointAt, rounded } from "./polar";
import { fitText, textWidth, wrapText } from "./text";

/** Two lines of text. */
export const RIM_DEPTH = 2 * LINE_HEIGHT;

/** Small, since widths are reckoned generously. */
const GAP = 1;
const SECOND_ROW = LINE_HEIGHT + 1;
/** A line's letters end this far inside it. */
const LEADING = 2;
const WIDEST = 150;
/** A straight label's ends stand out from the rim, and a longer one's would reach the second row. */
const WIDEST_IN_FIRST_ROW = 76;

function line(text: string, role: LabelLine["role"]): LabelLine {
  return { text, size: SMALLEST_TEXT, role };
}

/** How wide a label may be, if the next in its row is `apart` away and its corners, `depth` out, stay in the picture. */
function roomFor({ angle }: LabelRequest, apart: number, depth: number, { radius, width, height }: LabelFrame): number {
  const [sine, cosine] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
  const reach = radius + depth - LEADING;
  const toEdge = Math.min((width / 2 - reach * sine) / cosine, (height / 2 - reach * cosine) / sine);
  return Math.min(WIDEST, 2 * toEdge, 2 * radius * Math.tan(Math.min(apart, FULL_TURN / 4) / 2) - GAP);
}

function along({ id, angle }: LabelRequest, radius: number, lines: LabelLine[]): Label {
  // In the lower half the text is turned over, so that it never reads upside down.
  const isFlipped = Math.cos(angle) < -1e-9;
  const degrees = rounded((angle * 180) / Math.PI - (isFlipped ? 180 : 0));
  return { id, ...pointAt(angle, radius + (lines.length * LINE_HEIGHT) / 2), anchor: "middle", degrees, lines };
}

function inOneRow(requests: LabelRequest[], frame: LabelFrame): Label[] {
  return requests.map((request) => {
    const room = roomFor(request, FULL_TURN / requests.length, RIM_DEPTH, frame);
    const lines = wrapText(request.name, SMALLEST_TEXT, room).map((text) => line(text, request.role));
    const hasCaption = lines.length === 1 && textWidth(request.caption, SMALLEST_TEXT) <= room;
    return along(request, frame.radius, hasCaption ? [...lines, line(request.caption, "muted")] : lines);
  });
}

/** Every other label is a line further out, which gives each the room of two. */
function inTwoRows(requests: LabelRequest[], frame: LabelFrame): Label[] {
  const step = FULL_TURN / requests.length;
  return requests.map((request, index) => {
    // With an odd number, the last label is in the row of the first, and next to it.
    const isAtSeam = requests.length % 2 === 1 && (index === 0 || index === requests.length - 1);
    const offset = (index % 2) * SECOND_ROW;
    const widest = offset === 0 ? WIDEST_IN_FIRST_ROW : WIDEST;
    const room = Math.min(widest, roomFor(request, isAtSeam ? step : 2 * step, offset + LINE_HEIGHT, frame));
    return along(request, frame.radius + offset, [line(fitText(request.name, SMALLEST_TEXT, room), request.role)]);
  });
}

function shortenedCount(labels: Label[]): number {
  return labels.filter(isShortened).length;
}

/** Labels that run along the rim, as on a dial. On a phone, level ones would leave the portrait half of the width. */
export function rimLabels(requests: LabelRequest[], frame: LabelFrame): Label[] {
  const oneRow = inOneRow(requests, frame);
  const twoRows = inTwoRows(requests, frame);
  return shortenedCount(twoRows) < shortenedCount(oneRow) ? twoRows : oneRow;
}
