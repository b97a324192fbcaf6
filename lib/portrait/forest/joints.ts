import { SMALLEST_TEXT } from "../label";
import { type Point, rounded } from "../polar";
import { fitText, textWidth } from "../text";
import type { BranchNode } from "./tree";

type Fork = Point & { branch: BranchNode };

/** Where an open branch forks. Its name stands on it, if there is room. */
export type Joint = Fork & { text: string | null; width: number };

export const JOINT_HEIGHT = 20;
const PADDING = 12;
const LONGEST_NAMES = [84, 48];

function touches(a: Point & { width: number }, b: Point & { width: number }): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 2 && Math.abs(a.y - b.y) < JOINT_HEIGHT + 2;
}

function touchesHub({ x, y, width }: Joint, hub: number): boolean {
  return Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(y) - JOINT_HEIGHT / 2)) < hub;
}

/** `forks` come nearest the hub first, and those have the first claim on the room. */
export function nameJoints(forks: Fork[], hub: number, compact: boolean): Joint[] {
  const joints: Joint[] = forks.map((fork) => ({ ...fork, text: null, width: JOINT_HEIGHT / 2 }));
  for (const [index, fork] of (compact ? [] : forks).entries()) {
    const named = LONGEST_NAMES.map((room) => fitText(fork.branch.name, SMALLEST_TEXT, room))
      .map((text) => ({ ...fork, text, width: rounded(textWidth(text, SMALLEST_TEXT) + PADDING) }))
      .find((joint) => !touchesHub(joint, hub) && joints.every((other, at) => at === index || !touches(joint, other)));
    if (named) joints[index] = named;
  }
  return joints;
}
