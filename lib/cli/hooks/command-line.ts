import { join } from "node:path";

export type Installation = { agent: string; connection: string };

/** Marks a hook as ours, wherever the package is installed. */
export const HOOK_SCRIPT = "mindpage-hook.js";

export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** By full paths, since a hook's PATH may hold neither Node nor us. This file is bundled into `dist`. */
function commandLine(script: string, words: string[], { agent, connection }: Installation): string {
  return [process.execPath, join(import.meta.dirname, script), ...words, "--agent", agent, "--connection", connection]
    .map(quoted)
    .join(" ");
}

export function hookCommand(installation: Installation): string {
  return commandLine(HOOK_SCRIPT, [], installation);
}

export function claimCommand(installation: Installation): string {
  return commandLine("mindpage.js", ["claim"], installation);
}
