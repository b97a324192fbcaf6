"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { counted, listed } from "@/lib/common/words";
import type { FoundLog } from "@/lib/schema/sources/following";
import { api, describeFailure, queryKey } from "../data/api";
import { agentHref } from "../data/current-agent";
import { Button, buttonClass } from "../ui/button";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";
import { Snippet } from "../ui/snippet";

const POLL_MS = 1000;

function Step({ log, onRead }: { log: FoundLog; onRead: () => void }): ReactNode {
  const { state, agent, name } = log;
  if (state === "found") {
    return (
      <Button tone="primary" aria-label={`Read ${name}`} onClick={onRead}>
        Read
      </Button>
    );
  }
  if (state === "read" && agent) {
    return (
      <Link href={agentHref(agent)} aria-label={`Open ${agent}`} className={buttonClass()}>
        Open
      </Link>
    );
  }
  return (
    <span role="status" className="text-[13px] text-muted">
      {state === "reading" ? "Reading…" : "No history in them"}
    </span>
  );
}

/** The harnesses' logs on the server's machine. None is read until it is asked for. `serve` is that command as typed. */
export function FoundLogs({ serve }: { serve: string }): ReactNode {
  const found = useQuery({
    queryKey: queryKey("GET /api/v1/found-logs", {}),
    queryFn: ({ signal }) => api("GET /api/v1/found-logs", { signal }),
    refetchInterval: ({ state }) => state.data?.logs.some((log) => log.state === "reading") && POLL_MS,
  });
  const read = useMutation({
    mutationFn: (name: string) => api("POST /api/v1/found-logs/{name}", { name }),
    onSuccess: () => found.refetch(),
  });
  const logs = found.data?.logs ?? [];
  // With others left to choose from, the list stays.
  const isAllRead = logs.every(({ state }) => state === "read" || state === "empty");
  const opened = isAllRead ? logs.find(({ name }) => name === read.variables)?.agent : null;
  useEffect(() => {
    if (opened) location.assign(agentHref(opened));
  }, [opened]);

  const failure = read.error ?? found.error;
  return (
    <section aria-label="Logs on this machine" className="min-w-0 border-b border-line pb-4">
      {logs.length > 0 && (
        <>
          <p className="mb-3 text-muted">
            These logs are on this machine. Choose any, and Mind page reads them and follows them from then on.
          </p>
          <ItemList>
            {logs.map((log) => (
              <Item key={log.name} title={log.harness} detail={`${counted(log.files, "file")} in ${listed(log.paths)}`}>
                <Step log={log} onRead={() => read.mutate(log.name)} />
              </Item>
            ))}
          </ItemList>
        </>
      )}
      {failure && (
        <p role="alert" className="mb-3 text-danger">
          {describeFailure(failure)}
        </p>
      )}
      <p className="mb-2 text-[13px] text-muted">For an agent's own folder, such as its repository or workspace:</p>
      <Snippet label="the command to follow">{`${serve} FOLDER`}</Snippet>
    </section>
  );
}
