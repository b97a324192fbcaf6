import type { Damage, DateOrder, Log } from "../log";
import { columnKey, type Row, type RowReader, textOf } from "./rows";
import { orderShownBy } from "./times";

export type Column = {
  key: string;
  /** The first spelling seen. */
  name: string;
  samples: string[];
  /** The first date that shows each order, and the first that could be either. */
  dates: Partial<Record<DateOrder | "either", { text: string; line?: number }>>;
};

export type List = { name: string; rows: number; columns: Map<string, Column> };
export type Survey = { lists: List[]; firstDamage?: Damage };

const SAMPLES = 8;
const SAMPLE_LENGTH = 100;
/** A log that uses its data as keys would otherwise have no end of columns. */
const MAX_COLUMNS = 1000;

function addRow(list: List, { cells, place }: Row): void {
  list.rows += 1;
  for (const [name, cell] of cells) {
    const key = columnKey(name);
    const column = list.columns.get(key) ?? { key, name, samples: [], dates: {} };
    if (list.columns.size < MAX_COLUMNS) list.columns.set(key, column);
    if (column.samples.length < SAMPLES) column.samples.push(textOf(cell).slice(0, SAMPLE_LENGTH));
    const order = typeof cell === "string" ? orderShownBy(cell) : undefined;
    if (order) column.dates[order] ??= { text: textOf(cell), line: place.line };
  }
}

/** Reads a whole table once before importing it: a column, or the date that settles the order, may come late. */
export async function surveyTable(log: Log, readRows: RowReader): Promise<Survey> {
  const lists = new Map<string, List>();
  let firstDamage: Damage | undefined;
  for await (const row of readRows(log)) {
    if (row.kind === "damage") firstDamage ??= row;
    if (row.kind !== "row" || row.cells.size === 0) continue;
    const list = lists.get(row.list) ?? { name: row.list, rows: 0, columns: new Map() };
    lists.set(row.list, list);
    addRow(list, row);
  }
  return { lists: [...lists.values()], firstDamage };
}
