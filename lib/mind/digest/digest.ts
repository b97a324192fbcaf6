import { greatest } from "d3-array";
import { addDays, weekAt } from "../../common/calendar";
import { counted, dollars, listed, percent, whole } from "../../common/words";
import type { Period } from "../../schema/figures/period";
import { needsOperator } from "../../schema/findings/concerns";
import type { NextStep } from "../../schema/findings/finding";
import type { RowsBehind } from "../../schema/records/rows-behind";
import { triesOf } from "../abilities/figures";
import { spansAround } from "../changes/marks";
import type { History } from "../figures/history";
import { periodOver, spanOf } from "../figures/periods";
import { allReflections, allSessions, type Situation } from "../findings/finding";
import { holdsNow, type Present } from "../findings/standing";
import { costInWords } from "../usage/words";

const MOST_LINES = 10;
const MOST_WORRIES = 4;

export type Line = { text: string } & Pick<NextStep, "page" | "query" | "count">;

/** The week of the latest record, or while that is in progress the one before, if the agent was there for it. */
export function latestWholeWeek(history: History): Period {
  const { latest, now, zone, extent } = history;
  const week = weekAt(latest, zone);
  const hasEarlier = extent !== null && extent.from < week.from;
  return periodOver(week.to > now && hasEarlier ? weekAt(addDays(week.from, -1, zone), zone) : week, history);
}

function resultsLine({ mind, before }: Situation): string {
  const { completed, partial, failed, unknown } = mind.outcomes;
  const { taskless = 0 } = mind;
  const parts = { completed, partial, failed, "with no task": taskless, unknown: unknown - taskless };
  const ends =
    parts.unknown === mind.sessions.total
      ? []
      : Object.entries(parts).flatMap(([end, count]) => (count ? `${whole(count)} ${end}` : []));
  const earlier = before ? `, against ${whole(before.sessions.total)} before` : "";
  return `It ran ${counted(mind.sessions.total, "session")}${earlier}${ends.length > 0 ? `: ${listed(ends, ends.length)}` : ""}.`;
}

function costLine({ mind: { usage }, before }: Situation): string | undefined {
  if (!usage.cost && usage.unpriced.length > 0)
    return `Its cost is unknown, for want of a price for ${listed(usage.unpriced)}.`;
  if (usage.cost === null) return undefined;
  const earlier = before?.usage.cost ? `, against ${costInWords(before.usage)} before` : "";
  const without = usage.unpriced.length > 0 ? `, without ${listed(usage.unpriced)}` : "";
  return `It cost an estimated ${dollars(usage.cost)}${without}${earlier}.`;
}

function activityLine({ mind }: Situation): string | undefined {
  const used = mind.distribution.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  const shares = used.map(({ label, share }) => `${label} (${percent(share)})`);
  return used.length > 1 ? `Its sessions went to ${listed(shares, 4)}.` : undefined;
}

function abilityLine({ mind }: Situation): string | undefined {
  const most = greatest(mind.abilities, triesOf);
  if (!most || triesOf(most) === 0) return undefined;
  return `It used ${most.label} most, and ${whole(most.ok)} of ${counted(triesOf(most), "call")} worked the first time.`;
}

function marksLine({ marks, period, zone }: Situation): string | undefined {
  const { from, to } = spanOf(period);
  const within = marks.filter((mark) => {
    const at = spansAround(mark, zone).after.from;
    return from <= at && at < to;
  });
  return within.length > 0 ? `Marked: ${listed([...new Set(within.map(({ label }) => label))])}.` : undefined;
}

function thoughtsLine({ mind: { reflections } }: Situation): string | undefined {
  return reflections.total > 0 ? `It set down ${counted(reflections.total, "reflection")}.` : undefined;
}

/** Each leads to a page for the period, or to the rows that it counts. */
const FACTS: [
  to: string | ((situation: Situation) => RowsBehind),
  say: (situation: Situation) => string | undefined,
][] = [
  [allSessions, resultsLine],
  ["", costLine],
  ["", activityLine],
  ["", abilityLine],
  ["/snapshots", marksLine],
  [allReflections, thoughtsLine],
];

function lineOf(text: string, { page, query, count }: NextStep): Line {
  return { text, page, query, count };
}

/**
 * What needs the operator, or why that can't be told, then the period's plain facts, then other findings for as long as
 * there is room.
 */
export function digestLines(situation: Situation, { open, verdict }: Present): Line[] {
  const facts = FACTS.flatMap(([to, say]): Line[] => {
    const text = say(situation);
    if (!text) return [];
    if (typeof to === "string") return [{ text, page: to, query: { period: situation.period.name } }];
    const { of, query, count } = to(situation);
    return [{ text, page: `/${of}`, query, count }];
  });
  const { doubt } = verdict;
  const worries = open.filter(needsOperator).slice(0, MOST_WORRIES);
  const others = open.filter((finding) => !worries.includes(finding) && finding.kind !== "summary");
  // The title names a period, and what is open may have begun after it.
  const told = ({ text, next, since }: Present["open"][number], opening = ""): Line =>
    lineOf(
      `${since && Date.parse(since) >= Date.parse(situation.period.to) ? "Since this period: " : opening}${text}`,
      next,
    );
  return [
    ...(doubt ? [lineOf(`Can't tell how it is doing. ${doubt.text}`, doubt.next)] : []),
    ...worries.map((finding) => told(finding, holdsNow(finding, verdict) ? "" : "As things stood then: ")),
    ...facts,
    ...others.map((finding) => told(finding)),
  ].slice(0, MOST_LINES);
}
