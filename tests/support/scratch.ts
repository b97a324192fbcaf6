import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

const folders: string[] = [];
process.once("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mindpage-test-"));
  folders.push(folder);
  return folder;
}

/** An environment in which a command can reach nothing of the user's own. */
export function scratchEnvironment(extra: Record<string, string | undefined> = {}) {
  return { PATH: process.env.PATH, HOME: scratchFolder(), ...extra } as unknown as NodeJS.ProcessEnv;
}
