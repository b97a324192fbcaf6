"use client";

import { useIsMutating } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { FollowingCard } from "../sources/following-card";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Snippet } from "../ui/snippet";
import { Loading } from "../ui/states";
import { DropZone } from "./drop-zone";
import { ImportList } from "./import-list";
import { IMPORTING, PLANNING } from "./query";
import { SourceList } from "./source-list";
import { useChosenFiles } from "./use-chosen-files";

/** The importers load only once there is a file to read. */
const Upload = dynamic(async () => (await import("./upload")).Upload, {
  loading: () => <Loading className="h-96" doing={PLANNING} />,
});

function Traces(): ReactNode {
  return (
    <Card
      title="Traces"
      intro="Point an OpenTelemetry exporter here, with one of the agent's keys as its bearer token."
    >
      <Snippet label="the address for traces">{`${useAgent().origin}/v1/traces`}</Snippet>
    </Card>
  );
}

export function ImportView(): ReactNode {
  const [{ roots, signal }, setRoots] = useChosenFiles();
  const isImporting = useIsMutating({ mutationKey: IMPORTING }) > 0;
  const hasFiles = roots.length > 0;
  return (
    <>
      <PageHeader
        title={`Bring in the history of ${useAgent().name}.`}
        actions={
          hasFiles && (
            <Button onClick={() => setRoots([])}>{isImporting ? "Stop the import" : "Choose other files"}</Button>
          )
        }
      >
        Files are read in your browser, and only the records are sent. Importing one twice doubles nothing, and any
        import can be taken back.
      </PageHeader>
      {hasFiles ? (
        <Upload roots={roots} signal={signal} />
      ) : (
        <div className="grid items-start gap-5 lg:grid-cols-[5fr_4fr]">
          <DropZone onRoots={setRoots} />
          <div className="grid min-w-0 gap-5">
            <FollowingCard />
            <ImportList />
            <SourceList />
            <Traces />
          </div>
        </div>
      )}
    </>
  );
}
