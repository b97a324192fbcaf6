import type { Command } from "commander";

export function loopCommands(): Command[] {
  return [];
}
