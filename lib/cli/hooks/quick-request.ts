import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { ApiError, type Connection, pathOf, type Requester, type RequestOf } from "../../client/request";
import type { Endpoint, ResponseOf } from "../../schema/api";

const PATIENCE_MS = 2500;

type Failure = { error?: { code: string; message: string } };

/** As the typed client, but over `node:http`: `fetch` takes longer to load than all the rest of a hook takes to run. */
export function quickRequester({ url, token }: Connection, onSilence?: () => void): Requester {
  return async <E extends Endpoint>(endpoint: E, input: RequestOf<E>): Promise<ResponseOf<E>> => {
    const { request } = await (url.startsWith("https:") ? import("node:https") : import("node:http"));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const call = request(url.replace(/\/+$/, "") + pathOf(endpoint, input), {
      method: endpoint.split(" ")[0],
      headers,
      signal,
    });
    const [response] = (await once(call.end(JSON.stringify(input.body)), "response").catch((cause: unknown) => {
      if (signal.aborted) onSilence?.();
      throw new Error(signal.aborted ? `${url} is too slow.` : `No server answers at ${url}.`, { cause });
    })) as [IncomingMessage];
    const body = await json(response);
    const { statusCode: status = 0 } = response;
    if (status < 300) return body as ResponseOf<E>;
    const { code = "internal", message = `${url} answered ${status}.` } = (body as Failure).error ?? {};
    throw new ApiError(status, code, message, body as Failure);
  };
}
