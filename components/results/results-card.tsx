import type { ReactNode } from "react";
import { counted, percent, whole } from "@/lib/common/words";
import { completionIn, type Results } from "@/lib/mind/figures/results";
import type { Cost } from "@/lib/schema/usage/cost";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { Loaded } from "../ui/states";
import { type CostCardProps, useCost } from "../usage/use-cost";
import { OutcomeDot } from "./outcome";
import { STACKED, WeekBars } from "./week-bars";

function judgedIn(results: Results): number {
  return completionIn(results).total;
}

function Legend({ cost: { outcomes, taskless = 0, period } }: { cost: Cost }): ReactNode {
  const unknown = { outcome: "unknown", query: { missing: "outcome" } } as const;
  const parts = [
    ...STACKED.flatMap((outcome) =>
      outcome === "unknown" ? [] : { outcome, words: outcome, count: outcomes[outcome], query: { outcome } },
    ),
    { ...unknown, words: "with no task", count: taskless, query: { ...unknown.query, emptyHanded: true } },
    {
      ...unknown,
      words: "unknown",
      count: outcomes.unknown - taskless,
      query: { ...unknown.query, ...(taskless > 0 && { emptyHanded: false }) },
    },
  ];
  return parts
    .filter(({ count }) => count > 0)
    .map(({ outcome, words, count, query }) => (
      <RowsLink
        key={words}
        of="sessions"
        query={{ period: period.name, ...query }}
        count={count}
        className="quiet-link py-1 pr-1"
      >
        <OutcomeDot outcome={outcome} /> {whole(count)} {words}
      </RowsLink>
    ));
}

function sentenceOf(cost: Cost): string | undefined {
  const { period, outcomes, before } = cost;
  const judged = judgedIn(cost);
  if (judged === 0) return undefined;
  const earlier = before && judgedIn(before) > 0 && before.outcomes.completed / judgedIn(before);
  const change = typeof earlier === "number" ? `, from ${percent(earlier)} before` : "";
  return `${period.label}: it completed ${percent(outcomes.completed / judged)} of ${counted(judged, "session")} whose result is known${change}.`;
}

/** What it finished and what that cost, week by week. It is left out while there is neither. */
export function ResultsCard(props: CostCardProps): ReactNode {
  return (
    <Loaded query={useCost(props)} className="h-80">
      {(cost) =>
        cost.weeks.some((week) => judgedIn(week) > 0 || week.cost) && (
          <Card id="results" title="Week by week" aside={<Legend cost={cost} />} intro={sentenceOf(cost)}>
            <WeekBars weeks={cost.weeks} />
            <p className="mt-2 text-xs text-muted">
              Sessions in each {cost.period.name === "all" ? "of its latest weeks with records" : "week"}
              {cost.weeks.some((week) => week.cost) && ", and below them the estimated cost"}.
            </p>
          </Card>
        )
      }
    </Loaded>
  );
}
