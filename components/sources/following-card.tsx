"use client";

import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import { ago } from "@/lib/mind/sources/freshness";
import type { Following } from "@/lib/schema/sources/following";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Item, ItemList } from "../ui/item-list";
import { Snippet } from "../ui/snippet";
import { useSources } from "./use-sources";

const FAULTS_SHOWN = 5;

function stateInWords({ state, checkedAt }: Following, now: number): string {
  if (state === "stopped") return "stopped";
  return state === "following" && checkedAt ? `checked ${ago(checkedAt, now)}` : "reading…";
}

function Paths({ following: { paths, unreadable, rejected } }: { following: Following }): ReactNode {
  const { command, flags } = useAgent();
  const faults = unreadable.slice(0, FAULTS_SHOWN);
  return (
    <>
      <ItemList>
        {[...new Set([...paths, ...faults.map(({ path }) => path)])].map((path) => {
          const fault = faults.find((one) => one.path === path);
          const detail = fault && <span className="text-danger">Cannot be read: {fault.reason}.</span>;
          return <Item key={path} title={path} detail={detail} />;
        })}
        {unreadable.length > faults.length && (
          <Item title={`${whole(unreadable.length - faults.length)} more cannot be read.`} />
        )}
      </ItemList>
      {faults.some(({ path }) => paths.includes(path)) && (
        <p className="mb-3 text-[13px] text-muted">
          If it is gone for good, <code>{`${command} unfollow FOLDER`}</code> forgets it.
        </p>
      )}
      {rejected > 0 && (
        <p className="mb-3 text-[13px] text-muted wrap-anywhere">
          Left out as damaged: {counted(rejected, "line or file", "lines or files")}.{" "}
          <code>{`${command} import FOLDER ${flags}`}</code> lists which.
        </p>
      )}
    </>
  );
}

/** What the server follows for the agent, and how to add to that. */
export function FollowingCard(): ReactNode {
  const { command, flags } = useAgent();
  const { sources, askedAt } = useSources();
  const change = useAgentAction("PATCH /api/v1/agents/{agent}/following");
  const following = sources?.following;
  const isStopped = following?.state === "stopped";
  const aside = following && (
    <>
      <span suppressHydrationWarning>{stateInWords(following, askedAt)}</span>
      <Button small disabled={change.isPending} onClick={() => change.mutate({ body: { stopped: !isStopped } })}>
        {isStopped ? "Resume" : "Stop"}
      </Button>
    </>
  );
  return (
    <Card title="Following" aside={aside}>
      {following && <Paths following={following} />}
      <p className="mb-2 text-[13px] text-muted">
        To follow {following ? "another folder, or one that moved" : "a folder"}, run this on the server's machine:
      </p>
      <Snippet label="the command to follow">{`${command} serve FOLDER ${flags}`}</Snippet>
    </Card>
  );
}
