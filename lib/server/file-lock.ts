import { closeSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";

/** Takes the kernel's lock on a file until this process ends, however it ends. False if another process has it. */
export function holdLock(file: string): boolean {
  const descriptor = openSync(file, "a", 0o600);
  const isOurs = tryLock(descriptor);
  if (!isOurs) closeSync(descriptor);
  return isOurs;
}
