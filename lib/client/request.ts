import type { z } from "zod";
import type { Api, Endpoint, ParamsOf, ResponseOf } from "../schema/api";

type QueryOf<E extends Endpoint> = Api[E] extends { query: infer Query extends z.ZodType }
  ? { query?: z.input<Query> }
  : { query?: never };

type BodyOf<E extends Endpoint> = Api[E] extends { body: infer Body extends z.ZodType }
  ? { body: z.input<Body> }
  : Api[E] extends { batchOf: infer Row extends z.ZodType }
    ? { body: z.input<Row> | z.input<Row>[] }
    : { body?: never };

/** The path's parameters by name, with `query` and `body` where the operation takes them. */
export type RequestOf<E extends Endpoint> = ParamsOf<E> & QueryOf<E> & BodyOf<E> & { signal?: AbortSignal };

export type Requester = <E extends Endpoint>(endpoint: E, input: RequestOf<E>) => Promise<ResponseOf<E>>;

export type Connection = { url: string; token?: string };

/** The server's refusal. `body` is its whole answer, which may hold more than `error`. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly body: Record<string, unknown>,
  ) {
    super(message);
  }
}

export function withQuery(path: string, query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

export function pathOf<E extends Endpoint>(endpoint: E, input: ParamsOf<E> & QueryOf<E>): string {
  const params: Record<string, unknown> = input;
  const template = endpoint.slice(endpoint.indexOf(" ") + 1);
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
  return withQuery(path, params.query as object | undefined);
}

async function refusalOf(response: Response): Promise<ApiError> {
  const body: { error?: { code: string; message: string } } = await response.json().catch(() => ({}));
  const message = body.error?.message ?? `The server answered ${response.status} ${response.statusText}.`;
  return new ApiError(response.status, body.error?.code ?? "internal", message, body);
}

/** Calls any operation, typed by the contract. It imports only types, so it adds no schema to a browser's bundle. */
export function createRequester({ url, token }: Connection): Requester {
  return async <E extends Endpoint>(endpoint: E, input: RequestOf<E>): Promise<ResponseOf<E>> => {
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    if (input.body !== undefined) headers.set("content-type", "application/json");
    const response = await fetch(url.replace(/\/+$/, "") + pathOf(endpoint, input), {
      method: endpoint.slice(0, endpoint.indexOf(" ")),
      headers,
      body: input.body === undefined ? undefined : JSON.stringify(input.body),
      signal: input.signal,
    });
    if (!response.ok) throw await refusalOf(response);
    const isJson = response.headers.get("content-type")?.split(";")[0] === "application/json";
    return (isJson ? await response.json() : response) as ResponseOf<E>;
  };
}
