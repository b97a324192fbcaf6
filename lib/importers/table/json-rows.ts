import { readJsonValues } from "../bytes/json-values";
import { cellsOf, type RowReader } from "./rows";

export const readJsonRows: RowReader = async function* (log) {
  for await (const found of readJsonValues(log.open())) {
    yield found.kind === "object"
      ? { kind: "row", place: found.place, cells: cellsOf(found.value), list: found.list }
      : found;
  }
};
