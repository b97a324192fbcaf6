import { isObject, type JsonObject } from "../json";
import type { Damage, Log, Notice, Place } from "../log";

/** A row's filled cells, by column name. A nested value's name is its path, such as `outcome.completedAt`. */
export type Cells = Map<string, unknown>;

/** `list` names the array that the row is in, since one JSON document can hold several. */
export type Row = { kind: "row"; place: Place; cells: Cells; list: string };

export type RowReader = (log: Log) => AsyncGenerator<Row | Damage | Notice>;

const MAX_DEPTH = 6;

/** The form under which a column name matches: `Started At`, `started_at` and `startedAt` are one. */
export function columnKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function cellsOf(object: JsonObject): Cells {
  const cells: Cells = new Map();
  const addAll = (members: JsonObject, prefix: string, depth: number): void => {
    for (const [key, value] of Object.entries(members)) {
      const cell = typeof value === "string" ? value.trim() : value;
      if (isObject(cell)) {
        if (depth < MAX_DEPTH) addAll(cell, `${prefix}${key}.`, depth + 1);
      } else if (cell !== null && cell !== undefined && cell !== "") cells.set(prefix + key, cell);
    }
  };
  addAll(object, "", 1);
  return cells;
}

/** A cell as text. A list gives its plain items. */
export function textOf(cell: unknown): string {
  if (Array.isArray(cell)) return cell.filter((item) => typeof item !== "object").join(", ");
  return cell === undefined ? "" : String(cell);
}
