import { type ReactNode, useState } from "react";
import { counted, whole } from "@/lib/common/words";
import { recordsIn } from "@/lib/importers/pipeline/file-report";
import { coverageLines } from "@/lib/importers/pipeline/report";
import type { ImportPlan } from "@/lib/importers/plan";
import { passedGroups } from "@/lib/importers/plan/describe";
import { describeCounts } from "@/lib/mind/imports/describe";
import { agentHref, useAgent } from "../data/current-agent";
import { Button, buttonClass } from "../ui/button";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { Stat } from "../ui/stat";
import { forBrowser } from "./advice";
import { ImportList } from "./import-list";
import { Remarks } from "./remarks";
import type { Sent } from "./send-plan";

type Props = Sent & { plan: ImportPlan; onBack: () => void };

export function UploadOutcome({ plan, report, others, onBack }: Props): ReactNode {
  const { href } = useAgent();
  const { created, updated, unchanged, removed, unknown, read, rejected, rejectedCount, notices } = report;
  const hasRecords = recordsIn(report) > 0;
  const isOnlyAPlace = !hasRecords && others.length > 0;
  const passed = passedGroups({ ...plan, passedOver: plan.passedOver.filter(({ agent }) => !agent) }).map(
    ({ where, reason }) => ({
      message: `Passed over ${where}: ${reason.replace(/\.$/, "")}.`,
    }),
  );
  const [isTakenBack, setTakenBack] = useState(false);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[5fr_4fr]">
      {isTakenBack ? (
        <Card
          title="Taken back"
          intro={`Nothing of this import counts any more. The same files can be imported again.${others.length > 0 ? " The other agents keep theirs until it is taken back on their own Import pages." : ""}`}
        >
          <Button tone="primary" onClick={onBack}>
            Back to the plan
          </Button>
        </Card>
      ) : (
        <Card title={hasRecords || others.length > 0 ? "Imported" : "Nothing was imported"}>
          <div role="status" className="grid gap-5">
            {hasRecords && (
              <p className="font-serif text-2xl">
                Read {describeCounts(read)}.{unknown > 0 && ` The result of ${counted(unknown, "call")} is unknown.`}
                {removed > 0 && ` Removed ${counted(removed, "record")} of an earlier reading.`}
              </p>
            )}
            {!isOnlyAPlace && coverageLines(report).map((line) => <p key={line}>{forBrowser(line)}</p>)}
            {others.map((other) => (
              <p key={other.agent} className="wrap-anywhere">
                Read {describeCounts(other.read)} for another agent,{" "}
                <Link href={agentHref(other.agent)} className="link">
                  {other.agent}
                </Link>
                : {whole(other.created)} created, {whole(other.updated)} updated, {whole(other.rejectedCount)} rejected.{" "}
                <Link href={`${agentHref(other.agent)}/import`} className="link">
                  Take it back there
                </Link>
              </p>
            ))}
            {!isOnlyAPlace && (
              <dl className="grid grid-cols-2 gap-4 sm:grid-cols-4">
                <Stat label="Created" value={whole(created)} />
                <Stat label="Updated" value={whole(updated)} />
                <Stat label="Unchanged" value={whole(unchanged)} />
                <Stat label="Rejected" value={whole(rejectedCount)} />
              </dl>
            )}
            <Remarks rejected={rejected} rejectedCount={rejectedCount} notices={[...notices, ...passed]} />
          </div>
          <div className="mt-5 flex flex-wrap gap-2">
            {hasRecords ? (
              <Link href={href()} className={buttonClass({ tone: "primary" })}>
                See the Mind page
              </Link>
            ) : (
              <Button tone="primary" onClick={onBack}>
                Back to the plan
              </Button>
            )}
          </div>
        </Card>
      )}
      <ImportList onUndone={(id) => id === report.importId && setTakenBack(true)} />
    </div>
  );
}
