import type { Command } from "commander";

export function forestCommands(): Command[] {
  return [];
}
