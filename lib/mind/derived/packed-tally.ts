// A year of tallies is read for each page, so a stored list names its counts once rather than in every row.

import { LIST_NAMES, type ListName, type Tally } from "./tally";

type Table = { names: string[]; rows: unknown[][] };

export type PackedTally = Omit<Tally, ListName> & Record<ListName, Table>;

function pack(list: Record<string, unknown>[]): Table {
  const names = [...new Set(list.flatMap((row) => Object.keys(row)))];
  return { names, rows: list.map((row) => names.map((name) => row[name])) };
}

function unpack({ names, rows }: Table): Record<string, unknown>[] {
  return rows.map((cells) => {
    const row: Record<string, unknown> = {};
    let column = 0;
    for (const name of names) row[name] = cells[column++];
    return row;
  });
}

export function packTally(tally: Tally): PackedTally {
  const tables = Object.fromEntries(LIST_NAMES.map((name) => [name, pack(tally[name])]));
  return { ...tally, ...(tables as Record<ListName, Table>) };
}

export function unpackTally(packed: PackedTally): Tally {
  const lists = Object.fromEntries(LIST_NAMES.map((name) => [name, unpack(packed[name])]));
  return { ...packed, ...(lists as Pick<Tally, ListName>) };
}
