import { type JsonObject, parseObject } from "../json";
import type { Damage, Notice } from "../log";
import { type Line, TOO_LONG } from "./lines";

export type JsonLine = { kind: "object"; value: JsonObject } | { kind: "blank" } | Damage | Notice;

export function halfWritten(line: number): Notice {
  return { kind: "notice", message: `Line ${line} is only half written. It is taken next time, once it is whole.` };
}

/** One line of JSON Lines. A crash can leave NUL bytes before a whole line, Python writes NaN, and people add commas. */
export function parseJsonLine({ text, fault, line, terminated }: Line): JsonLine {
  const value = parseObject(text);
  if (value) return { kind: "object", value };

  const bare = text.replaceAll("\0", "").trim().replace(/,$/, "");
  const mended = parseObject(bare.replace(/(?<=": ?)(?:NaN|-?Infinity)(?=[,}])/g, "null").replace(/,\s*\}$/, "}"));
  if (mended) return { kind: "object", value: mended };
  if (!fault && /^(\/\/|```|$)/.test(bare)) return { kind: "blank" };
  if (!terminated && fault !== TOO_LONG) return halfWritten(line);
  return { kind: "damage", line, reason: fault ?? "The line is not a JSON object." };
}
