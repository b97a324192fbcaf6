import { useMutation, useQueryClient } from "@tanstack/react-query";
import { sum } from "d3-array";
import { type ReactNode, useState } from "react";
import { ImportRun } from "@/lib/client/import-run";
import type { Requester } from "@/lib/client/request";
import { emptyCache } from "@/lib/importers/pipeline/cache";
import { ImportPass, type Platform } from "@/lib/importers/pipeline/pass";
import { buildReport, type ImportReport } from "@/lib/importers/pipeline/report";
import { takenGroups } from "@/lib/importers/plan/describe";
import type { Root } from "@/lib/importers/plan/folder";
import { api, describeFailure } from "../data/api";
import { useAgent } from "../data/current-agent";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ProgressBar } from "../ui/progress-bar";
import { Empty, Loaded } from "../ui/states";
import { useUnloadWarning } from "../ui/unsaved";
import { FilePanel } from "./file-panel";
import { KeepErrors } from "./keep-errors";
import { PlanCard } from "./plan-card";
import { IMPORTING, PLANNING } from "./query";
import { UploadOutcome } from "./upload-outcome";
import { type Correct, type Planned, usePlan } from "./use-plan";

async function send(
  agent: string,
  { plan, memory }: Planned,
  signal: AbortSignal,
  onPercent: (percent: number) => void,
): Promise<ImportReport> {
  const total = sum(plan.taken, ({ file }) => file.size) || 1;
  let [before, upToThis, furthest] = [0, 0, 0];
  const platform: Platform = {
    onFile({ size }) {
      [before, upToThis] = [upToThis, upToThis + size];
    },
    onBytes(_, offset) {
      furthest = Math.max(furthest, before + offset);
      onPercent(Math.min(99, Math.round((furthest / total) * 100)));
    },
  };
  const request: Requester = (endpoint, input) => api(endpoint, { ...input, signal });
  const result = await new ImportPass(plan, new ImportRun(request, agent, memory), emptyCache(), platform).run();
  return buildReport(agent, false, plan, result);
}

function Workbench({
  planned,
  isStale,
  signal,
  onCorrect,
}: {
  planned: Planned;
  isStale: boolean;
  signal: AbortSignal;
  onCorrect: Correct;
}): ReactNode {
  const { plan } = planned;
  const { slug } = useAgent();
  const queries = useQueryClient();
  const [picked, setPicked] = useState<string>();
  const [percent, setPercent] = useState(0);
  const upload = useMutation({
    mutationKey: IMPORTING,
    mutationFn: () => send(slug, planned, signal, setPercent),
    onMutate: () => setPercent(0),
    onSettled: () => queries.invalidateQueries(),
  });
  useUnloadWarning(() => upload.isPending);
  const files = [...takenGroups(plan).flatMap((group) => group.files), ...plan.refused].map(({ file }) => file.path);
  const shown = picked && files.includes(picked) ? picked : files[0];

  if (upload.data) return <UploadOutcome plan={plan} report={upload.data} onBack={() => upload.reset()} />;
  return (
    <fieldset disabled={upload.isPending} className="grid min-w-0 items-start gap-5 lg:grid-cols-[24rem_minmax(0,1fr)]">
      <PlanCard plan={plan} shown={shown} onShow={setPicked} onCorrect={onCorrect}>
        <KeepErrors plan={plan} onCorrect={onCorrect} />
        {upload.isPending ? (
          <ProgressBar label="Importing" fraction={percent / 100} />
        ) : (
          <Button tone="primary" disabled={isStale || plan.taken.length === 0} onClick={() => upload.mutate()}>
            Import
          </Button>
        )}
        {upload.error && (
          <p role="alert" className="text-[13px] text-danger">
            {describeFailure(upload.error)} Import again to go on: nothing will double.
          </p>
        )}
      </PlanCard>
      <div className="grid min-w-0 gap-5">
        {shown === undefined ? (
          <Card>
            <Empty title="Nothing here looks like a log, a journal or a skill">
              If a file that was passed over is one, say so in the plan.
            </Empty>
          </Card>
        ) : (
          <FilePanel planned={planned} path={shown} onCorrect={onCorrect} />
        )}
      </div>
    </fieldset>
  );
}

/** `signal` stops the import. */
export function Upload({ roots, signal }: { roots: Root[]; signal: AbortSignal }): ReactNode {
  const [planned, correct] = usePlan(roots);
  return (
    <Loaded query={planned} className="h-96" doing={PLANNING}>
      {(data) => <Workbench planned={data} isStale={planned.isPlaceholderData} signal={signal} onCorrect={correct} />}
    </Loaded>
  );
}
