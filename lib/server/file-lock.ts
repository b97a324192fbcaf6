import { closeSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";

/** Takes the kernel's lock on a file until this process ends, however it ends. False if another process has it. */
export function holdLock(file: string, { shared = false } = {}): boolean {
  const descriptor = openSync(file, "a+", 0o600);
  const isOurs = tryLock(descriptor, { shared });
  if (!isOurs) closeSync(descriptor);
  return isOurs;
}

export function isLocked(file: string): boolean {
  const descriptor = openSync(file, "a+", 0o600);
  const isFree = tryLock(descriptor);
  closeSync(descriptor);
  return !isFree;
}
