import { DAY_MS } from "../../common/calendar";
import { type BareMark, spansAround, withPeriods } from "../changes/marks";
import { daysIn, resultsShift, runCostShift, timesInWords } from "../changes/shifts";
import { spanOf } from "../figures/periods";
import { compareStep, dayInWords, type Found, LOOKS, type Situation } from "./finding";

/** A commit among others tells nothing: what followed could be the doing of any of them. */
const CLEAR_DAYS = 7;
const MOST_WEIGHED = 3;

function standsAlone(mark: BareMark, marks: BareMark[]): boolean {
  const isNear = (other: BareMark): boolean =>
    other !== mark && Math.abs(Date.parse(other.day) - Date.parse(mark.day)) < CLEAR_DAYS * DAY_MS;
  return mark.source === "manual" || mark.source === "model" || !marks.some(isNear);
}

function eventOf({ source, label }: BareMark): string {
  if (source === "model") return "the model changed";
  return source === "manual"
    ? `“${label}”`
    : `it ${label.replace(/^New (skills?):/, "got the $1").replace(/^Changed/, "got a new")}`;
}

function findingOn(mark: BareMark, situation: Situation, comparisons: number): Found[] {
  const spans = spansAround(mark, situation.zone);
  const [earlier, later] = [daysIn(situation.days, spans.before), daysIn(situation.days, spans.after)];
  const [results, cost] = [resultsShift(earlier, later, comparisons), runCostShift(earlier, later, comparisons)];
  const periods = withPeriods(mark, situation.zone);
  const day = dayInWords(spans.after.from, situation);
  const found = {
    kind: "change",
    subject: mark.id,
    rows: { of: "sessions", query: { period: periods.after } },
    next: compareStep(periods),
  } as const;
  const effects = [
    ...(results?.lasts ? [`it finishes ${results.isWorse ? "less" : "more"}`] : []),
    ...(cost ? [`a session costs ${timesInWords(cost.times)}`] : []),
  ];
  if (effects.length === 0)
    return mark.source === "model" ? [{ ...found, concern: "news", text: `The model changed on ${day}.` }] : [];
  const concern = cost?.isWorse ? "costly" : results?.isWorse && results.lasts ? "weaker" : "news";
  return [
    {
      ...found,
      concern,
      about: cost ? (cost.isWorse ? "cost" : "saving") : "results",
      text: `Since ${eventOf(mark)} on ${day}, ${effects.join(" and ")}.`,
    },
  ];
}

/** What followed the marks whose four weeks reach into the end of the period, the latest first. */
export function sinceChange(situation: Situation): Found[] {
  const { marks, zone, period } = situation;
  const end = Date.parse(period.to);
  const recent = marks.filter((mark) => {
    const { after } = spansAround(mark, zone);
    return after.from < end && after.to > Math.max(spanOf(period).from, end - 28 * DAY_MS) && standsAlone(mark, marks);
  });
  const weighed = recent.slice(-MOST_WEIGHED).reverse();
  return weighed.flatMap((mark) => findingOn(mark, situation, 2 * LOOKS * weighed.length));
}
