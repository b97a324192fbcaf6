import type { ReactNode } from "react";
import type { Ghost } from "@/lib/schema/ghosts/ghosts";
import { useAgent } from "../../data/current-agent";
import { RowsLink } from "../../records/rows-link";
import { AimEvidence } from "../../review/aims-card";
import { formatDay } from "../../ui/dates";
import { GhostSteps } from "../../wishes/ghost-steps";
import { seenBetween } from "../seen-between";

export function GhostEvidence({ ghost, onDismissed }: { ghost: Ghost; onDismissed: () => void }): ReactNode {
  const { timeZone } = useAgent();
  const { rows, workedAt } = ghost;
  const source = rows.of === "attempts" ? "calls" : "journal entries";
  if (ghost.source === "aim") return <AimEvidence aimKey={ghost.key} onDismissed={onDismissed} />;
  return (
    <>
      <p>
        Nobody declared this wish. It is inferred from its {source} of {seenBetween(ghost, timeZone)}.
        {workedAt && ` It first worked on ${formatDay(workedAt, timeZone)}.`}
      </p>
      <p>
        <RowsLink {...rows} count={ghost.count}>
          See those {source}
        </RowsLink>
      </p>
      <GhostSteps ghost={ghost} onSettled={onDismissed} />
    </>
  );
}
