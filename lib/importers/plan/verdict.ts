import type { RecordKind } from "../../schema/records/outcomes";
import type { FileOptions, Format } from "../format";
import type { Witness } from "../history/format";
import type { Chosen } from "./choices";
import type { FoundFile } from "./folder";
import type { Inspection } from "./inspect";

/** A file with all that is known of it before it is read. `isAskedFor` if the operator named it, or said to take it. */
export type Candidate = Inspection & { file: FoundFile; chosen: Chosen; isAskedFor: boolean };

/** `format` is missing for a database, whose format shows once it is open. `rows` is what a table's rows are. */
export type Taken = {
  file: FoundFile;
  format?: Format;
  rows?: RecordKind;
  options: FileOptions;
  columns?: string[];
  /** How its dates are read besides, as signs of sessions. */
  alsoAs?: Witness;
  /** Whether the operator said that its entries are sessions. */
  isSessions?: boolean;
  /** A skill or a memory of an agent that is not there yet, and is made only if it turns out to have a history. */
  needsHistory?: boolean;
  /** A table among plain logs, and not in a home. Nothing says that it tells of the same sessions as they do. */
  isLoose?: boolean;
};

/** A file that was asked for, or lies among plain logs, and cannot be read. That counts as a rejection. */
export type Refused = { file: FoundFile; refusal: string };

export type Doubted = { file: FoundFile; reason: string; isUnwanted?: boolean };

export type FileVerdict = Taken | Refused | Doubted;

export function takeAs({ file, chosen, table }: Candidate, format: Format | undefined, extra: FileOptions = {}): Taken {
  const { as, map, dateOrder, decimal, encoding, dayOne, keepErrors } = chosen;
  const options = { ...(table && { as, map }), dateOrder, decimal, encoding, dayOne, keepErrors, ...extra };
  return {
    file,
    format,
    rows: table && (options.as ?? table.kind),
    options,
    columns: table?.columns,
    isSessions: chosen.take === "sessions",
  };
}
