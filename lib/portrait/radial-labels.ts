import type { LabelFrame, LabelRequest } from "./horizontal-labels";
import { type Label, SMALLEST_TEXT } from "./label";
import { FULL_TURN, pointAt, rounded } from "./polar";
import { fitText } from "./text";

const THICKNESS = 16;
const LONGEST = 150;

function distanceToEdge(angle: number, { width, height }: LabelFrame): number {
  const margin = THICKNESS / 2;
  return Math.min((width / 2 - margin) / Math.abs(Math.sin(angle)), (height / 2 - margin) / Math.abs(Math.cos(angle)));
}

function labelFor({ id, angle, name, role }: LabelRequest, frame: LabelFrame): Label {
  // On the left the text is turned over, so that it never reads upside down.
  const isFlipped = angle > Math.PI;
  const room = Math.min(LONGEST, distanceToEdge(angle, frame) - frame.radius);
  return {
    id,
    ...pointAt(angle, frame.radius),
    anchor: isFlipped ? "end" : "start",
    degrees: rounded((angle * 180) / Math.PI + (isFlipped ? 90 : -90)),
    lines: [{ text: fitText(name, SMALLEST_TEXT, room), size: SMALLEST_TEXT, role }],
  };
}

/** Labels that point outwards. `requests` come most wanted first, and one that would touch an earlier one is left out. */
export function radialLabels(requests: LabelRequest[], frame: LabelFrame): Label[] {
  const placed: LabelRequest[] = [];
  const leastAngle = THICKNESS / frame.radius;
  for (const request of requests) {
    const isClear = ({ angle }: LabelRequest): boolean => {
      const apart = Math.abs(angle - request.angle);
      return Math.min(apart, FULL_TURN - apart) >= leastAngle;
    };
    if (placed.every(isClear)) placed.push(request);
  }
  return placed.map((request) => labelFor(request, frame));
}
