import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { messageOf } from "../../schema/errors";

const WILDCARD_HOSTS = ["0.0.0.0", "::"];
/** Longer than clients keep an idle connection, so that they never write to one that we are closing. */
const KEEP_ALIVE_MS = 75_000;

export async function listen(host: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new Error(
      isBusy
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}:${port}: ${messageOf(error)}`,
    );
  }
  const reachableAt = WILDCARD_HOSTS.includes(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return { server, url: `http://${reachableAt}:${(server.address() as AddressInfo).port}` };
}
