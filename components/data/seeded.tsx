import { dehydrate, HydrationBoundary, QueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Endpoint } from "@/lib/schema/api";
import { queryKey } from "./api";

type Props = { seeds: ({ endpoint: Endpoint; input: object; data: unknown } | null)[]; children: ReactNode };

/** Hands answers worked out on the server to the queries below it. */
export function Seeded({ seeds, children }: Props): ReactNode {
  const client = new QueryClient();
  for (const seed of seeds) if (seed) client.setQueryData(queryKey(seed.endpoint, seed.input), seed.data);
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
