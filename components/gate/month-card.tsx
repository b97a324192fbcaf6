import type { ReactNode } from "react";
import { DASH, whole } from "@/lib/common/words";
import type { GateState } from "@/lib/schema/gate/claims";
import { useAgent } from "../data/current-agent";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Item } from "../ui/item-list";
import { Link } from "../ui/link";
import { Stat } from "../ui/stat";
import { claimCount } from "./words";

export function MonthCard({ gate: { month, mismatches } }: { gate: GateState }): ReactNode {
  const { href, timeZone } = useAgent();
  const { refused, watched, request, focus } = month.verdicts;
  const figure = (count: number): string => (claimCount(month) === 0 ? DASH : whole(count));
  return (
    <Card title="Last 30 days">
      <dl className="grid grid-cols-3 gap-3">
        <Stat label="Refused" value={figure(refused)}>
          {watched > 0 ? `${whole(watched)} more let by` : `${whole(month.steered)} then steered`}
        </Stat>
        <Stat label="Exempted" value={figure(request + focus)}>
          {whole(request)} as requests
        </Stat>
        <Stat label="Mismatches" value={whole(month.mismatches)}>
          of declared activity
        </Stat>
      </dl>
      <ul className="mt-3 -mb-2 empty:hidden">
        {mismatches.map(({ id, at, type, looksLike, reason }) => (
          <Item
            key={id}
            title={`Declared ${type.label}, and looks like ${looksLike.label}`}
            detail={
              <>
                <Link href={href("/sessions", { session: id })}>{formatMoment(at, timeZone)}</Link> · {reason}
              </>
            }
          />
        ))}
      </ul>
    </Card>
  );
}
