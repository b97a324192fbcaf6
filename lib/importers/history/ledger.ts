// A scheduler's database of its runs. Its rows are read as a table's are, and so known by what the columns mean.
import { digestOf } from "../edits";
import type { Store } from "../format";
import { UnreadableLog } from "../log";
import type { Taken } from "../plan/verdict";
import { JOB } from "../table/columns";
import { columnKey } from "../table/rows";
import { bytesOfLines } from "../transcript/stored";
import { rowsAs } from "./rows";

const MOST_RUNS = 100_000;

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The database as a log of the one table that has a job and a start in each row. */
export function ledgerIn(store: Store, { file, options }: Taken): Taken {
  const table = [...store.tables].find((name) => {
    const keys = store
      .select<{ name: string }>("SELECT name FROM pragma_table_info(?)", name)
      .map((column) => columnKey(column.name));
    return keys.some((key) => JOB.includes(key)) && keys.some((key) => key.startsWith("start"));
  });
  if (!table) throw new UnreadableLog("No table of the database has a job and a start in each row.");
  const rows = store.select(`SELECT * FROM ${quoted(table)} ORDER BY rowid DESC LIMIT ${MOST_RUNS}`);
  const lines = rows.reverse().map((row) => JSON.stringify(row));
  return {
    file: { ...file, stamp: digestOf(lines.join(), 24), open: () => bytesOfLines(lines.values()) },
    format: rowsAs("run", "jsonl"),
    options: { ...options, as: "sessions" },
  };
}
