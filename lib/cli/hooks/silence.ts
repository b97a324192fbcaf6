// A server that takes the connection and never answers would cost every tool call its wait. One call pays, and the next
// ones go on without asking.

import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backlogFolderOf } from "./connection";

const REST_MS = 60_000;

function fileOf(connection: string): string {
  return join(backlogFolderOf(connection), ".silent");
}

export function noteSilence(connection: string): void {
  mkdirSync(backlogFolderOf(connection), { recursive: true, mode: 0o700 });
  writeFileSync(fileOf(connection), "");
}

export function wasLatelySilent(connection: string): boolean {
  const { mtimeMs = 0 } = statSync(fileOf(connection), { throwIfNoEntry: false }) ?? {};
  return Math.abs(Date.now() - mtimeMs) < REST_MS;
}
