import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT, scratchEnvironment } from "./scratch";

export const CLI = join(ROOT, "dist/mindpage.js");

export type CliOptions = { env?: Record<string, string | undefined>; input?: string; program?: string; cwd?: string };

export function startCli(args: string[], { env, program = CLI, cwd }: CliOptions = {}) {
  return spawn(process.execPath, [program, ...args], { env: scratchEnvironment(env), cwd });
}

export async function runCli(args: string[], options: CliOptions = {}) {
  const child = startCli(args, options);
  child.stdin.end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code: code as number, stdout, stderr };
}
