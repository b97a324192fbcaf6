import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { pathOf, type RequestOf } from "../../client/request";
import type { Endpoint, ResponseOf } from "../../schema/api";
import { findServer } from "../connect";

const PATIENCE_MS = 2500;

/** As the typed client, but over `node:http`: `fetch` takes longer to load than all the rest of a hook takes to run. */
export async function quickRequest<E extends Endpoint>(endpoint: E, input: RequestOf<E>): Promise<ResponseOf<E>> {
  const { url, token } = findServer();
  const { request } = await (url.startsWith("https:") ? import("node:https") : import("node:http"));
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const call = request(url.replace(/\/+$/, "") + pathOf(endpoint, input), {
    method: endpoint.split(" ")[0],
    headers,
    signal,
  });
  const [response] = (await once(call.end(JSON.stringify(input.body)), "response").catch((cause: unknown) => {
    throw new Error(signal.aborted ? `${url} is too slow.` : `No server answers at ${url}.`, { cause });
  })) as [IncomingMessage];
  const body = await json(response);
  if ((response.statusCode ?? 0) < 300) return body as ResponseOf<E>;
  throw new Error(
    (body as { error?: { message: string } }).error?.message ?? `${url} answered ${response.statusCode}.`,
  );
}
