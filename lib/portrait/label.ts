import type { Point } from "./polar";

export type LabelLine = { text: string; size: number; role: "name" | "wish" | "muted" | "group" };

/** Lines of text, centred vertically on a point and turned about it. */
export type Label = Point & { id: string; anchor: "start" | "middle" | "end"; degrees: number; lines: LabelLine[] };

export const LINE_HEIGHT = 17;
export const SMALLEST_TEXT = 12;

export function isShortened({ lines }: Label): boolean {
  return lines.some(({ text }) => text.endsWith("…"));
}
