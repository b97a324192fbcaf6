import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_PORT } from "../connect";
import type { ServeOptions } from "../serve";

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("start the database and serve the pages and the API")
    .option("--port <number>", "the port; 0 takes any free one", parsePort, DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--data-dir <folder>", "where the database and the operator token are kept")
    .option("--no-demo", "do not make the demo agent on the first start")
    .addOption(new Option("--dev", "reload the pages as their source changes").hideHelp())
    .addOption(new Option("--stand-in", "serve only while other commands need it").hideHelp())
    .action(async (options: ServeOptions) => (await import("../serve")).serve(options));
}
