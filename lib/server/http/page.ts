import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { type Endpoint, operations, type ParamsOf, type ResponseOf } from "../../schema/api";
import type { Operation } from "../../schema/api/operation";
import { isMindpageError, parseOrRefuse } from "../../schema/errors";
import { ASKED_PAGE_HEADER, signInPage } from "../asked-page";
import { authenticate } from "../auth/principal";
import {
  asInstanceOperator,
  asOperator,
  asViewer,
  type InstanceScope,
  type OperatorScope,
  type Viewer,
} from "../auth/scopes";
import { getOverview } from "../services/figures/overview";
import type { Call } from "./route";

export type AgentPageProps = {
  params: Promise<{ agent: string }>;
  searchParams: Promise<Record<string, string | undefined>>;
};

async function leavePage(error: unknown): Promise<never> {
  if (!isMindpageError(error)) throw error;
  return error.code === "not_found"
    ? notFound()
    : redirect(signInPage({ next: (await headers()).get(ASKED_PAGE_HEADER) }));
}

/** The signed-in operator. Anyone else is sent to the sign-in page. */
export const pageOperator = cache(
  async (): Promise<InstanceScope> =>
    authenticate({ method: "GET", headers: await headers() })
      .then(asInstanceOperator)
      .catch(leavePage),
);

/** Each page calls this itself: a layout's check does not run again on every navigation. */
export const pageScope = cache(
  async (slug: string): Promise<OperatorScope> => asOperator(await pageOperator(), slug).catch(leavePage),
);

export const pageViewer = cache((token: string): Promise<Viewer> => asViewer(token).catch(leavePage));

export type Seed<E extends Endpoint = Endpoint> = { endpoint: E; input: object; data: ResponseOf<E> };

/**
 * Answers on the server a query that the page is about to make, so that it renders whole. A query that is refused is
 * left for the browser to make, which then shows the refusal in place.
 */
export async function seed<E extends Endpoint>(
  endpoint: E,
  input: ParamsOf<E> & { query?: object },
  answer: (query: Call<E>["query"]) => Promise<ResponseOf<E>>,
): Promise<Seed<E> | null> {
  const { query }: Operation = operations[endpoint];
  try {
    return {
      endpoint,
      input,
      data: await answer((query && parseOrRefuse(query, input.query ?? {})) as Call<E>["query"]),
    };
  } catch (error) {
    if (isMindpageError(error)) return null;
    throw error;
  }
}

export function seedOverview(
  scope: OperatorScope,
  input: { agent: string; query: object },
): Promise<Seed<"GET /api/v1/agents/{agent}/overview"> | null> {
  return seed("GET /api/v1/agents/{agent}/overview", input, (query) => getOverview(scope, query));
}
