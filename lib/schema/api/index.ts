import type { z } from "zod";
import { agentOperations } from "./agents";
import { ingestOperations } from "./ingest";

/** The whole HTTP contract. Validation, the typed client and the OpenAPI document all come from it. */
export const operations = {
  ...agentOperations,
  ...ingestOperations,
};

export type Api = typeof operations;
export type Endpoint = keyof Api;

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

export type ParamsOf<E extends Endpoint> = Record<ParamNames<E>, string>;
export type ResponseOf<E extends Endpoint> = Api[E]["response"] extends z.ZodType
  ? z.output<Api[E]["response"]>
  : Response;
