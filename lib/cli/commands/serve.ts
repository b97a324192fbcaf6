import { Command, InvalidArgumentError, Option } from "commander";
import { type ConnectOptions, DEFAULT_PORT } from "../connect";
import type { ServeOptions } from "../serve";
import type { ServiceOptions } from "../service/install";

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}

function withPlace(command: Command): Command {
  return command
    .option("--port <number>", "the port; 0 takes any free one", parsePort, DEFAULT_PORT)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--data-dir <folder>", "where the database, the operator token and the followed paths are kept");
}

function serveCommand(): Command {
  const command = new Command("serve")
    .description("read agents' folders, open their page, and follow them from then on")
    .argument("[path...]", "homes or logs, each for an agent named after it; they are remembered")
    .option("--agent <slug>", "read all the paths for this one agent");
  return withPlace(command)
    .option("--open", "open the page in a browser; the default in a terminal")
    .option("--no-open", "only print its link")
    .option("--no-demo", "do not make the demo agent on a first start with no path")
    .addOption(new Option("--dev", "reload the pages as their source changes").hideHelp())
    .addOption(new Option("--stand-in", "serve only while other commands need it").hideHelp())
    .action(async (paths: string[], options: ServeOptions) => (await import("../serve")).serve(paths, options));
}

function unfollowCommand(): Command {
  return new Command("unfollow")
    .description("stop following a path, and keep what was read from it")
    .argument("<path>", "as it was given to serve")
    .option("--data-dir <folder>", "the data folder of the server on this machine")
    .action(async (path: string, options: ConnectOptions) =>
      (await import("../sources/unfollow")).unfollow(path, options),
    );
}

function serviceCommand(): Command {
  const install = withPlace(new Command("install").description("start it now, and at each login"))
    .option("--dry-run", "print the unit, and change nothing")
    .action(async (options: ServiceOptions) => {
      const { printUnit, installService } = await import("../service/install");
      (options.dryRun ? printUnit : installService)(options);
    });
  const uninstall = new Command("uninstall")
    .description("stop it, and take that back; the data stays")
    .action(async () => (await import("../service/install")).uninstallService());
  return new Command("service")
    .description("keep Mind page running, with systemd or launchd")
    .addCommand(install)
    .addCommand(uninstall);
}

export function serveCommands(): Command[] {
  return [serveCommand(), unfollowCommand(), serviceCommand()];
}
