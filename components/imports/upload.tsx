import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { listed } from "@/lib/common/words";
import { takenGroups } from "@/lib/importers/plan/describe";
import type { Root } from "@/lib/importers/plan/folder";
import { otherAgentsIn } from "@/lib/importers/plan/other-agents";
import { describeFailure } from "../data/api";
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
import { sendPlan } from "./send-plan";
import { UploadOutcome } from "./upload-outcome";
import { type Correct, type Planned, usePlan } from "./use-plan";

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
    mutationFn: () => sendPlan(slug, planned, signal, setPercent),
    onMutate: () => setPercent(0),
    onSettled: () => queries.invalidateQueries(),
  });
  useUnloadWarning(() => upload.isPending);
  const files = [...takenGroups(plan).flatMap((group) => group.files), ...plan.refused].map(({ file }) => file.path);
  const shown = picked && files.includes(picked) ? picked : files[0];
  const others = otherAgentsIn(plan, slug).map(([agent]) => agent);

  if (upload.data) return <UploadOutcome plan={plan} {...upload.data} onBack={() => upload.reset()} />;
  return (
    <fieldset disabled={upload.isPending} className="grid min-w-0 items-start gap-5 lg:grid-cols-[24rem_minmax(0,1fr)]">
      <PlanCard plan={plan} shown={shown} onShow={setPicked} onCorrect={onCorrect}>
        {others.length > 0 && (
          <p className="text-[13px] text-muted wrap-anywhere">
            It holds other agents, which are imported as {listed(others, others.length)}.
          </p>
        )}
        <KeepErrors plan={plan} onCorrect={onCorrect} />
        {upload.isPending ? (
          <ProgressBar label="Importing" fraction={percent / 100} />
        ) : (
          <Button
            tone="primary"
            disabled={isStale || plan.taken.length + others.length === 0}
            onClick={() => upload.mutate()}
          >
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
        {shown !== undefined && <FilePanel planned={planned} path={shown} onCorrect={onCorrect} />}
        {files.length + others.length === 0 && (
          <Card>
            <Empty title="Nothing here looks like a log, a journal or a skill">
              If a file that was passed over is one, say so in the plan.
            </Empty>
          </Card>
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
