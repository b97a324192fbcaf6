import type { RememberedRow } from "../../schema/imports/deliveries";
import type { ImportInput, ImportMemory } from "../../schema/imports/imports";
import type { SourceInput } from "../../schema/imports/source";
import { DELIVERY_KINDS, type DeliveryKind } from "../../schema/imports/terms";
import type { Send } from "./delivery";

/** Where an import's records go, and what is known to be there already. */
export type Destination = {
  memory: ImportMemory;
  /** Says what is about to be imported. The import is only listed once it sends something, or brings a new choice. */
  announce(about: ImportInput): void;
  rowsOf(file: string): Promise<RememberedRow[]>;
  send: Send;
  /** Notes which sources delivered, and gives the import's id if it was listed. */
  finish(delivered: SourceInput[]): Promise<string | undefined>;
};

export const NO_MEMORY: ImportMemory = {
  instance: "",
  revision: 0,
  undone: 0,
  unfinished: [],
  timeZone: "UTC",
  choices: [],
  files: [],
  marks: [],
  lessonFiles: {},
  sessionDays: null,
};

/** Sends nothing. `look` sees each batch, and may reject rows as the server would. */
export function dryDestination(
  memory: ImportMemory,
  look: (kind: DeliveryKind, rows: object[]) => { index: number; message: string }[],
): Destination {
  return {
    memory,
    announce: () => undefined,
    rowsOf: async () => [],
    async send({ rows }) {
      const none = { created: 0, updated: 0, unchanged: 0, removed: 0, notices: [] };
      const kinds = DELIVERY_KINDS.filter((kind) => rows[kind]);
      return Object.fromEntries(kinds.map((kind) => [kind, { ...none, rejected: look(kind, rows[kind] as object[]) }]));
    },
    finish: async () => undefined,
  };
}
