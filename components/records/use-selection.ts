import { rollups } from "d3-array";
import { useState } from "react";

type Row = { id: string; manualExcluded: boolean | null };

export type Selection<Of extends Row = Row> = {
  rows: Of[];
  ids: string[];
  has(id: string): boolean;
  set(ids: string[], isSelected: boolean): void;
  clear(): void;
};

/** The ticked rows of a list. One that has left the page is no longer among them. */
export function useSelection<Of extends Row>(rows: Of[]): Selection<Of> {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const selected = rows.filter(({ id }) => ticked.has(id));
  return {
    rows: selected,
    ids: selected.map(({ id }) => id),
    has: (id) => ticked.has(id),
    set: (ids, isSelected) =>
      setTicked(new Set(isSelected ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id)))),
    clear: () => setTicked(new Set()),
  };
}

/** An undo gives each row back what it had, which may differ between them. */
export function idsBy<Of extends Row, Value>(rows: Of[], had: (row: Of) => Value): [Value, string[]][] {
  return rollups(rows, (alike) => alike.map(({ id }) => id), had);
}
