import type { Repository } from "../history/commits";
import type { Log } from "../log";

/** A file on disk or in the browser. Its path is written with `/` on every system. */
export type LogFile = Log & {
  size: number;
  /** Changes whenever the content does. */
  stamp: string;
  writtenAt: Date;
};

/** What a folder holds. A file is opened only if it is wanted, and gives the reason if it cannot be. */
export type Item = { name: string; isLink?: boolean } & (
  | { kind: "folder"; items(): Promise<Item[] | string>; repository?(): Promise<Repository | string | undefined> }
  | { kind: "file"; open(): Promise<LogFile | string> }
);

/** A file or folder that the operator named. `source` is what the list of imports calls it. */
export type Root = Item & { path: string; source: string };

/** `name` is its path within its root, or its own name if it is the root. */
export type FoundFile = LogFile & {
  root: Root;
  name: string;
  isIgnored?: boolean;
  /** Whether only git still has it. */
  isDeleted?: boolean;
  /** The day of its first commit, where its own time is only that of a clone. */
  addedAt?: string;
};

/** `isUnwanted` if the leaves that it once gave should go. */
export type PassedOver = {
  root: Root;
  name: string;
  reason: string;
  isFolder?: boolean;
  canBeTaken?: boolean;
  isUnwanted?: boolean;
  /** The name of the other agent whose folder it is. */
  agent?: string;
};

/** What a folder holds under a path, at any depth. */
export async function itemAt(top: Item, path: string): Promise<Item | undefined> {
  let item: Item | undefined = top;
  for (const name of path.split("/").filter(Boolean)) {
    const items: Item[] | string = item?.kind === "folder" ? await item.items() : [];
    item = typeof items === "string" ? undefined : items.find((other) => other.name === name);
  }
  return item;
}
