import { once } from "node:events";
import { join } from "node:path";
import { createRequester } from "../../lib/client";
import { type CliOptions, runCli, startCli } from "./cli";
import { copyEmptyDatabase } from "./databases";
import { scratchFolder } from "./scratch";

export type ServerOptions = CliOptions & { args?: string[]; dataDir?: string };

/** A data folder whose embedded database is already created, which saves a slow first start. */
export async function preparedDataDir() {
  const dataDir = scratchFolder();
  await copyEmptyDatabase(join(dataDir, "database"));
  return dataDir;
}

/** Starts the built product as an operator would, on a free port. Set `env.DATABASE_URL` for a Postgres server. */
export async function startServer({ args = ["--no-demo"], dataDir, ...options }: ServerOptions = {}) {
  const folder = dataDir ?? (options.env?.DATABASE_URL ? scratchFolder() : await preparedDataDir());
  const child = startCli(["serve", "--port", "0", "--data-dir", folder, ...args], options);
  const exited = once(child, "exit");
  // A test that fails before it stops its server must not leave it running.
  const abandon = () => child.kill();
  process.once("exit", abandon);
  void exited.then(() => process.off("exit", abandon));
  let output = "";
  const signInLink = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const link = /Sign in: (\S+)\n/.exec(output)?.[1];
        if (link) resolve(link);
      });
    }
    void exited.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
  const { origin: url, searchParams } = new URL(signInLink);
  const token = searchParams.get("token") as string;
  return {
    url,
    token,
    signInLink,
    dataDir: folder,
    pid: child.pid as number,
    request: createRequester({ url, token }),
    output: () => output,
    closeOutput: () => [child.stdout, child.stderr].map((stream) => stream.destroy()),
    /** Runs a command as on the server's own machine, where it needs no address or token. */
    mindpage: (command: string[], extra: CliOptions = {}) =>
      runCli(command, { program: options.program, ...extra, env: { MINDPAGE_DATA_DIR: folder, ...extra.env } }),
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
