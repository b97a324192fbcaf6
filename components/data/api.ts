import { ApiError, createRequester, type Requester, type RequestOf } from "@/lib/client/request";
import type { Endpoint } from "@/lib/schema/api";

export { describeFailure } from "./failure-words";

const request = createRequester({ url: "" });

/** The browser's client. The sign-in cookie is its credential. */
export const api: Requester = async (endpoint, input) => {
  // A browser would take these for steps in the address, and ask for another.
  const dots = Object.values(input).find((value) => value === "." || value === "..");
  if (!dots) return request(endpoint, input);
  const error = { code: "invalid", message: `“${dots}” cannot be a name. Begin it with a letter or a digit.` };
  throw new ApiError(422, error.code, error.message, { error });
};

/** What an operation takes, apart from the agent whose page this is. */
export type AgentInputOf<E extends Endpoint> = Omit<RequestOf<E>, "agent">;

export function queryKey(endpoint: Endpoint, input: object): [Endpoint, object] {
  return [endpoint, { query: {}, ...input }];
}
