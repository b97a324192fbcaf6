import { join } from "node:path";

export type Installation = { agent: string; connection: string };

/** Marks a hook as ours, wherever the package is installed. */
export const HOOK_SCRIPT = "mindpage-hook.cjs";

/** This file is bundled into `dist`. */
export const CLI_PATH = join(import.meta.dirname, "mindpage.js");

export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** By full paths, since a hook's PATH may hold neither Node nor us. */
function commandLine(script: string, words: string[], { agent, connection }: Installation): string {
  return [process.execPath, script, ...words, "--agent", agent, "--connection", connection].map(quoted).join(" ");
}

export function hookCommand(installation: Installation): string {
  return commandLine(join(import.meta.dirname, HOOK_SCRIPT), [], installation);
}

export function claimCommand(installation: Installation): string {
  return commandLine(CLI_PATH, ["claim"], installation);
}
