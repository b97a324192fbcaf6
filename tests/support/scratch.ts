import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

// The first process of a run makes the folder and removes it. Workers inherit it, since they are killed without notice.
if (!process.env.MINDPAGE_TEST_SCRATCH) {
  const folder = mkdtempSync(join(tmpdir(), "mindpage-test-"));
  process.env.MINDPAGE_TEST_SCRATCH = folder;
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** An empty folder that is removed when the run ends. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.MINDPAGE_TEST_SCRATCH, "s"));
}

export function writeFiles(files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** An environment in which a command can reach nothing of the user's own. */
export function scratchEnvironment(extra: Record<string, string | undefined> = {}) {
  return { PATH: process.env.PATH, HOME: scratchFolder(), TMPDIR: process.env.MINDPAGE_TEST_SCRATCH, ...extra };
}
