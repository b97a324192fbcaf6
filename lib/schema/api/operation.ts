import type { z } from "zod";

/**
 * Who may call an operation.
 * - `public`: anyone.
 * - `instance`: the operator, about no stored agent.
 * - `operator`: the operator, about the agent in the path.
 * - `agent`: the operator, or a key of the agent in the path.
 * - `key`: an agent key, which itself names the agent.
 * - `viewer`: whoever holds the share token in the path.
 */
export type Access = "public" | "instance" | "operator" | "agent" | "key" | "viewer";

export type Operation = {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  /** A JSON body. An operation that takes another kind reads the request itself. */
  body?: z.ZodType;
  /** One record or an array of them. Each is validated on its own, so that good ones are kept beside bad ones. */
  batchOf?: z.ZodType;
  /** A JSON answer, or the media type of another kind. */
  response: z.ZodType | `${string}/${string}`;
  status?: 200 | 201;
};

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Operations under their method and path, such as `GET /api/health`. */
export type Operations = Record<`${Method} /${string}`, Operation>;
