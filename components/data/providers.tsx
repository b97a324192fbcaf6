"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError } from "@/lib/client/request";
import { Toasts } from "../ui/toasts";
import { pageHasUnsavedWork, useBackWarning, useUnloadWarning } from "../ui/unsaved";
import { useSingleClicks } from "./use-single-clicks";
import { useFreshHistory } from "./use-url-state";

const RETRIES = 2;

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Nothing goes stale with time: `useLiveUpdates` refreshes the queries when the agent changes.
        staleTime: Number.POSITIVE_INFINITY,
        retry: (failures, error) => failures < RETRIES && !(error instanceof ApiError && error.status < 500),
        // The server is usually on this machine, so being offline is no reason to wait.
        networkMode: "always",
      },
      mutations: { networkMode: "always" },
    },
  });
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  useSingleClicks(client);
  useUnloadWarning(pageHasUnsavedWork);
  useBackWarning();
  useFreshHistory();
  return (
    <QueryClientProvider client={client}>
      <Toasts>{children}</Toasts>
    </QueryClientProvider>
  );
}
