import { type ReactNode, useState } from "react";
import { needsOperator } from "@/lib/schema/findings/concerns";
import type { Finding } from "@/lib/schema/findings/finding";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { FindingQuote, PutAway } from "./evidence";
import { FindingSteps } from "./finding-steps";

/** With the headline, three. */
const FINDINGS_SHOWN = 2;

type RowProps = { finding: Finding; period: string; isPutAway?: boolean; isMarked?: boolean };

function Row({ finding, period, isPutAway, isMarked }: RowProps): ReactNode {
  return (
    <li className="grid gap-0.5 border-t border-line py-2">
      <RowsLink {...finding.rows} className={`quiet-link wrap-anywhere ${isPutAway ? "text-muted" : ""}`}>
        {finding.text}
      </RowsLink>
      {!isPutAway && <FindingQuote finding={finding} />}
      <p className="text-[13px] text-muted">
        {isMarked && <strong className="font-semibold text-danger">Needs you · </strong>}
        {isPutAway ? (
          <PutAway finding={finding} period={period} isPutAway />
        ) : (
          <FindingSteps finding={finding} period={period} />
        )}
      </p>
    </li>
  );
}

type Props = { findings: Finding[]; dismissed: Finding[]; period: string; isNeeded: boolean };

/** The findings after the headline, and those that were put away. */
export function FindingsCard({ findings, dismissed, period, isNeeded }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [showsPutAway, setShowsPutAway] = useState(false);
  if (findings.length + dismissed.length === 0) return null;
  const toggles = (
    <span className="flex gap-3">
      {dismissed.length > 0 && (
        <button
          type="button"
          className="link"
          aria-expanded={showsPutAway}
          onClick={() => setShowsPutAway(!showsPutAway)}
        >
          {dismissed.length} put away
        </button>
      )}
      {findings.length > FINDINGS_SHOWN && (
        <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : `${findings.length - FINDINGS_SHOWN} more`}
        </button>
      )}
    </span>
  );
  const shown = findings.slice(0, showsAll ? undefined : FINDINGS_SHOWN);
  const isPressing = isNeeded && shown.length > 0 && shown.every(needsOperator);
  return (
    <Card title={isPressing ? "Also needs you" : "Worth a look"} aside={toggles}>
      {findings.length === 0 && !showsPutAway && <p className="text-muted">Nothing else.</p>}
      <ul className="-mb-2 empty:hidden">
        {shown.map((finding) => (
          <Row
            key={finding.id}
            finding={finding}
            period={period}
            isMarked={isNeeded && !isPressing && needsOperator(finding)}
          />
        ))}
        {showsPutAway &&
          dismissed.map((finding) => <Row key={finding.id} finding={finding} period={period} isPutAway />)}
      </ul>
    </Card>
  );
}
