import { parse } from "csv-parse/browser/esm/sync";
import { greatest } from "d3-array";
import { isTimeColumn, isUsualColumn } from "./columns";
import { looksLikeTime } from "./times";

export type CsvHeader = { delimiter: string; line: number; names: string[] };

export const CSV_DIALECT = { relax_quotes: true, relax_column_count: true, ltrim: true } as const;

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 30;
const MAX_HEADER_LENGTH = 20_000;

function split(line: string, delimiter: string): string[] {
  const [cells = []]: string[][] = parse(line.slice(0, MAX_HEADER_LENGTH), {
    ...CSV_DIALECT,
    delimiter,
    skip_records_with_error: true,
  });
  return cells.map((cell) => cell.trim());
}

/** A header has many cells, names that we know, and no date. A title has one cell, and a row of data has a date. */
function likeness({ names }: CsvHeader): number {
  const filled = [...new Set(names.filter(Boolean))];
  if (filled.some(looksLikeTime)) return 0;
  return filled.length + 2 * filled.filter(isUsualColumn).length + 4 * Number(filled.some(isTimeColumn));
}

/** Finds the header and the separator together, below any title rows. */
export function findHeader(lines: string[]): CsvHeader | undefined {
  const candidates = lines
    .slice(0, LINES_SEARCHED)
    .flatMap((text, index) =>
      DELIMITERS.map((delimiter) => ({ delimiter, line: index + 1, names: split(text, delimiter) })),
    );
  const best = greatest(candidates, likeness);
  return best && likeness(best) > 0 ? best : undefined;
}
