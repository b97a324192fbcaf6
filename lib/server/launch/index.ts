import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type EmbeddedDatabase, startEmbeddedDatabase } from "../db/embedded/supervisor";
import { migrate } from "../db/migrate";
import { settleTls } from "../db/reach";
import { publishSettings } from "../settings";
import { guard, refuse } from "./guard";
import { listen } from "./listen";
import { startUpkeep } from "./upkeep";

export type LaunchOptions = {
  host: string;
  port: number;
  dev: boolean;
  packageRoot: string;
  /** A Postgres server's URL, or the folder of the embedded database. */
  database: { url: string } | { folder: string };
  dataDir?: string;
  operatorToken: string;
  publicUrl: string | null;
  /** Without it nothing is done that no request asks for, and so nothing is sent anywhere. */
  hasUpkeep: boolean;
  /** Runs once the port is taken, so that other commands can find the server and wait for it. */
  onListening: (url: string) => void;
  /** Runs when the API works, and before the health route says so. */
  onFirstContact: (url: string) => Promise<void>;
};

export type RunningServer = { url: string; stop: () => Promise<void> };

const FINISH_REQUESTS_MS = 5000;

async function openDatabase({ database, packageRoot }: LaunchOptions): Promise<EmbeddedDatabase & { schema: string }> {
  // The driver reads libpq's variables, and those are meant for some other database than the embedded one.
  if ("folder" in database) for (const name in process.env) if (/^PG[A-Z]/.test(name)) delete process.env[name];
  const opened =
    "url" in database
      ? { url: await settleTls(database.url), stop: async (): Promise<void> => {} }
      : await startEmbeddedDatabase(join(packageRoot, "dist", "database.js"), database.folder);
  return { ...opened, schema: await migrate(opened.url, join(packageRoot, "prisma", "migrations")) };
}

async function prepareApp({ packageRoot, dev }: LaunchOptions): Promise<RequestListener> {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  if (!dev) {
    // Next's standalone server starts this way. Otherwise it would load a compiler just to read next.config.ts again.
    const { config } = JSON.parse(readFileSync(join(packageRoot, ".next", "required-server-files.json"), "utf8"));
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
    // Next announces how long its configuration took to load, unless it is loaded already.
    const loader: typeof import("next/dist/server/config") = createRequire(import.meta.url)("next/dist/server/config");
    await loader.default("phase-production-server", packageRoot, { silent: true });
  }
  const { default: next } = await import("next");
  const app = next({ dir: packageRoot, dev, quiet: false });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response) => void handle(request, response);
}

/** Takes the port first, since that is the likeliest thing to fail, and answers 503 until all else is up. */
export async function launch(options: LaunchOptions): Promise<RunningServer> {
  const { host, port, dev, packageRoot, operatorToken, publicUrl } = options;
  const { server, url } = await listen(host, port);
  const hostNames = ["localhost", host, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  let app: RequestListener | undefined;
  let healthy = false;
  server.on("request", (request, response) => {
    if (!guard(request, response, { hostNames, dev })) return;
    if (app && (healthy || request.url !== "/api/health")) app(request, response);
    else refuse(response, "unavailable", "Mind page is starting. Try again shortly.");
  });
  options.onListening(url);

  const [database, preparedApp] = await Promise.all([openDatabase(options), prepareApp(options)]);
  publishSettings({
    databaseUrl: database.url,
    databaseSchema: database.schema,
    embedded: "folder" in options.database,
    operatorToken,
    publicUrl,
    packageRoot,
    dataDir: options.dataDir,
  });
  app = preparedApp;
  await options.onFirstContact(url);
  healthy = true;
  const upkeep = options.hasUpkeep ? startUpkeep({ url, token: operatorToken }) : undefined;

  return {
    url,
    async stop() {
      clearInterval(upkeep);
      setTimeout(() => server.closeAllConnections(), FINISH_REQUESTS_MS).unref();
      await once(server.close(), "close");
      await database.stop();
    },
  };
}
