import Table, { type HorizontalAlignment } from "cli-table3";
import { printable } from "./terminal";

const EDGES = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const NO_BORDERS = Object.fromEntries(
  [...EDGES, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"].map((part) => [part, ""]),
);

export function tableLines(rows: string[][], colAligns: HorizontalAlignment[]): string[] {
  const table = new Table({
    chars: { ...NO_BORDERS, middle: " " },
    style: { head: [], border: [], "padding-right": 0, "padding-left": 2 },
    colAligns,
  });
  table.push(...rows.map((row) => row.map(printable)));
  return table
    .toString()
    .split("\n")
    .map((line) => line.trimEnd());
}
