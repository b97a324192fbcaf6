import { serveCommand } from "../common/shell";

/** Replaces control characters, so that an agent's text cannot move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** Prints lines that may hold an agent's text. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function warn(...lines: string[]): void {
  process.stderr.write(`${lines.map(printable).join("\n")}\n`);
}

export function printJson(value: unknown): void {
  // JSON escapes the C0 controls by itself, but not DEL and the C1 range.
  const escaped = JSON.stringify(value, null, 2).replace(
    /[\u007F-\u009F]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${escaped}\n`);
}

/** In a checkout the command is not on the `PATH`, and is run through npm. */
export function isRunByNpm(): boolean {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  return script === "mindpage" || (name === "mindpage" && (script === "start" || script === "dev"));
}

export function commandAsTyped(): string {
  return isRunByNpm() ? "npm run -s mindpage --" : "mindpage";
}

export function serveAsTyped(dataDir?: string): string {
  return serveCommand(commandAsTyped(), dataDir);
}
