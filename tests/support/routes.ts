// Serves the route files over real HTTP, as Next would, so that the integration tests need no build.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { RouteHandler } from "@/lib/server/http/route";

const modules = import.meta.glob<Record<string, RouteHandler>>(["../../app/**/route.{ts,tsx}", "!**/*unknown*/**"]);

/** Every route in the file tree, but the one that only says 404. Those with fewer parameters come first, as they do in Next's matching. */
export const routeFiles = Object.entries(modules)
  .map(([file, load]) => ({ path: file.replace(/^.*?\/app|\/route\.tsx?$/g, "").replace(/\[(\w+)\]/g, "{$1}"), load }))
  .sort((a, b) => a.path.split("{").length - b.path.split("{").length);

async function answer(request: Request) {
  for (const { path, load } of routeFiles) {
    const pattern = new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
    const match = pattern.exec(new URL(request.url).pathname);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    const handler = (await load())[request.method];
    return (
      handler?.(request, { params: Promise.resolve(Object.fromEntries(params)) }) ?? new Response(null, { status: 405 })
    );
  }
  return new Response(null, { status: 404 });
}

export async function serveRoutes() {
  const server = createServer({ keepAliveTimeout: 75_000 }, async (incoming, outgoing) => {
    const { method = "GET", headers, url } = incoming;
    const body = method === "GET" || method === "HEAD" ? undefined : Readable.toWeb(incoming);
    const response = await answer(
      new Request(`http://${headers.host}${url}`, { method, headers, body, duplex: "half" } as RequestInit),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(response.body ?? [], outgoing).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
