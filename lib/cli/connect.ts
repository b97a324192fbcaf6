import { type Connection, createRequester, type Requester, type RequestOf } from "../client/request";
import type { Endpoint, ResponseOf } from "../schema/api";
import { dataFolder, readIfPresent } from "./data-folder";

export const DEFAULT_PORT = 4747;

export class UnreachableError extends Error {}

export type ConnectOptions = { dataDir?: string };

let standInUrl: string | undefined;

/** Sends the rest of this command's requests to a stand-in for the server. */
export function turnToStandIn(url: string | undefined): void {
  standInUrl = url;
}

export function hasStandIn(): boolean {
  return standInUrl !== undefined;
}

function isOnThisMachine(url: string): boolean {
  return ["127.0.0.1", "localhost", "[::1]"].includes(new URL(url).hostname);
}

export function findServer({ dataDir }: ConnectOptions = {}, env: NodeJS.ProcessEnv = process.env): Connection {
  const folder = dataFolder(dataDir || env.MINDPAGE_DATA_DIR);
  const localUrl = readIfPresent(folder.urlFile);
  const url = env.MINDPAGE_URL || localUrl || `http://127.0.0.1:${DEFAULT_PORT}`;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error(`MINDPAGE_URL must be an address such as http://127.0.0.1:${DEFAULT_PORT}, not "${url}".`);
  }
  // This machine's operator token is never offered to another host.
  const mayUseLocalToken = url === localUrl || isOnThisMachine(url);
  const token = env.MINDPAGE_TOKEN || (mayUseLocalToken ? readIfPresent(folder.tokenFile) : undefined);
  return { url, token };
}

/** The client of every command but `serve`. */
export function connect(options: ConnectOptions = {}): Requester {
  const found = findServer(options);
  const connection = { ...found, url: standInUrl ?? found.url };
  const request = createRequester(connection);
  return async <E extends Endpoint>(endpoint: E, input: RequestOf<E>): Promise<ResponseOf<E>> => {
    try {
      return await request(endpoint, input);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      const mend = "Start it with `mindpage serve`, or set MINDPAGE_URL.";
      throw new UnreachableError(`No Mind page server answers at ${connection.url}. ${mend}`, { cause: error });
    }
  };
}
