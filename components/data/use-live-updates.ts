import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api } from "./api";

const POLL_MS = 3000;

/** Refreshes every query when the agent changes. Returns whether the server still answers. */
export function useLiveUpdates(agent: string, renderedRevision: number): boolean {
  const queries = useQueryClient();
  const shown = useRef(renderedRevision);
  const { data, isError } = useQuery({
    queryKey: ["pulse", agent],
    queryFn: ({ signal }) => api("GET /api/v1/agents/{agent}/pulse", { agent, signal }),
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: "always",
    gcTime: 0,
  });
  useEffect(() => {
    if (!data || data.revision === shown.current) return;
    shown.current = data.revision;
    void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "pulse" });
  }, [data, queries]);
  return !isError;
}
