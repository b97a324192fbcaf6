import { type ReactNode, useState } from "react";
import { counted, listed } from "@/lib/common/words";
import { tokensIn } from "@/lib/mind/usage/counts";
import type { Cost } from "@/lib/schema/usage/cost";
import { useAgent } from "../data/current-agent";
import { useUrlState } from "../data/use-url-state";
import { paidSessions } from "../mind/figure-rows";
import { type Rows, RowsLink } from "../records/rows-link";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import type { Choice } from "../ui/field";
import { Link } from "../ui/link";
import { Segmented } from "../ui/segmented";
import { Stat } from "../ui/stat";
import { type CostRow, costRows, type Split } from "./cost-rows";
import { type CostCardProps, useCost } from "./use-cost";
import { costInWords, tokenCount } from "./words";

const PARTS_SHOWN = 4;
const SPLITS: Choice<Split>[] = [
  { value: "type", label: "Activity" },
  { value: "trigger", label: "Trigger" },
  { value: "model", label: "Model" },
];

function Row({ row: { label, detail, count, spending, sessions }, cost }: { row: CostRow; cost: Cost }): ReactNode {
  const query = { period: cost.period.name, ...sessions };
  return (
    <li className="flex items-center gap-3 border-t border-line py-0.5">
      <span className="min-w-0 flex-1 truncate" title={label}>
        {label}
      </span>
      {count ? (
        <RowsLink of="sessions" query={query} count={count} className="quiet-link py-1 text-xs text-muted">
          {detail}
        </RowsLink>
      ) : (
        <span className="text-xs text-muted">{detail}</span>
      )}
      {sessions ? (
        <RowsLink of="sessions" query={{ ...query, paid: true }} className="link min-w-12 py-1 text-right tabular-nums">
          {costInWords(spending)}
        </RowsLink>
      ) : (
        <span className="min-w-12 py-1 text-right tabular-nums">{costInWords(spending)}</span>
      )}
    </li>
  );
}

function Totals({ cost: { period, total, before, perCompleted, outcomes } }: { cost: Cost }): ReactNode {
  const link = (rows: Rows, text: string): ReactNode => (
    <RowsLink {...rows} className="quiet-link">
      {text}
    </RowsLink>
  );
  return (
    <dl className="mb-3 grid grid-cols-2 gap-4">
      <Stat label="Estimated" value={link(paidSessions(period.name), costInWords(total))}>
        {before?.total.cost ? `from ${costInWords(before.total)}` : `${tokenCount(tokensIn(total))} tokens`}
      </Stat>
      {perCompleted !== null && (
        <Stat
          label="For each completed"
          value={link(
            { of: "sessions", query: { period: period.name, outcome: "completed" }, count: outcomes.completed },
            costInWords({ ...total, cost: perCompleted }),
          )}
        >
          {before?.perCompleted
            ? `from ${costInWords({ ...before.total, cost: before.perCompleted })}`
            : counted(outcomes.completed, "session")}
        </Stat>
      )}
    </dl>
  );
}

/** Where the period's money went. It is left out while no tokens are known. */
export function CostCard({ period, raw = false }: CostCardProps): ReactNode {
  const { href } = useAgent();
  const { data: cost } = useCost({ period, raw });
  const [{ by }, setUrl] = useUrlState();
  const chosen = SPLITS.find(({ value }) => value === by)?.value;
  const [isWhole, setWhole] = useState(false);
  if (!cost || cost.models.length === 0) return null;

  const split = chosen ?? (cost.types.some(({ key }) => key !== null) ? "type" : "model");
  const { parts, rest } = costRows(cost, split);
  const shown = isWhole || parts.length <= PARTS_SHOWN + 1 ? parts : parts.slice(0, PARTS_SHOWN);
  const { unpriced } = cost.total;
  return (
    <Card
      id="cost"
      title="Cost"
      aside={<Segmented label="Cost by" choices={SPLITS} value={split} onChange={(by) => setUrl({ by })} />}
    >
      <Totals cost={cost} />
      <ul>
        {[...shown, ...rest].map((row) => (
          <Row key={`${row.label} ${JSON.stringify(row.sessions)}`} row={row} cost={cost} />
        ))}
      </ul>
      {shown.length < parts.length && (
        <Button small tone="quiet" onClick={() => setWhole(true)}>
          Show {parts.length - shown.length} more
        </Button>
      )}
      <p className="mt-2 text-xs text-muted wrap-anywhere">
        An estimate at list prices, unless the log gave a cost.{" "}
        {unpriced.length > 0 && `The true cost is higher, for want of a price for ${listed(unpriced)}. `}
        <Link href={`${href("/settings")}#prices`}>Set prices</Link>
      </p>
    </Card>
  );
}
