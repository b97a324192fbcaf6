import type { Format } from "../format";
import type { Layout } from "../layout";
import { readTable } from ".";

function tableFormat(name: Layout, label: string): Format {
  return { name, label, revision: 5, read: (log, options) => readTable(log, name, options) };
}

/** Whatever no other format recognises is taken for a table. */
export const TABLE_FORMATS: Record<Layout, Format> = {
  csv: tableFormat("csv", "CSV"),
  json: tableFormat("json", "JSON"),
  jsonl: tableFormat("jsonl", "JSON Lines"),
};

export function isTable(format: string | undefined): format is Layout {
  return format !== undefined && format in TABLE_FORMATS;
}
