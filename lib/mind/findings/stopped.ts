import { max } from "d3-array";
import { DAY_MS, parseTime } from "../../common/calendar";
import { listed } from "../../common/words";
import type { Stopped } from "../figures/routine";
import { dayInWords, type Found, ofTypes, type Situation } from "./finding";

/** After this long, that a job stopped is no news. */
const NEWS_MS = 60 * DAY_MS;
/** What ran on fewer days was never a job. */
const FEW_DAYS = 3;

function hasTarget({ key }: Stopped, { mind }: Pick<Situation, "mind">): boolean {
  return mind.distribution.some((type) => type.key === key && type.target);
}

/** The keys of the types that stopped and have no target. */
export function retiredTypes(situation: Pick<Situation, "mind" | "stopped">): string[] {
  return situation.stopped.filter((type) => !hasTarget(type, situation)).map(({ key }) => key);
}

function findingOn(types: Stopped[], situation: Situation, isRetired: boolean): Found[] {
  const [first] = types;
  if (!first) return [];
  const lastDay = max(types, (type) => type.lastDay) ?? first.lastDay;
  const since = dayInWords(parseTime(lastDay, situation.zone) ?? 0, situation);
  const names = listed(types.map(({ key }) => situation.catalog.label("type", key)));
  const have = types.length > 1 ? "have" : "has";
  const found = {
    kind: "stopped",
    subject: `${isRetired ? "retired" : "wanted"} ${first.key}`,
    text: `${names} ${have} had no session since ${since}.`,
    rows: { of: "sessions", query: { period: "all", ...ofTypes(types) } },
  } as const;
  return [
    isRetired ? found : { ...found, concern: "variety", next: { label: "Review targets", page: "/types", query: {} } },
  ];
}

export function stoppedJobs(situation: Situation): Found[] {
  const end = Date.parse(situation.period.to);
  const wanted = situation.stopped.filter((type) => hasTarget(type, situation));
  const retired = situation.stopped.filter(
    (type) => !wanted.includes(type) && type.days >= FEW_DAYS && end - Date.parse(type.lastDay) < NEWS_MS,
  );
  return [...findingOn(wanted, situation, false), ...findingOn(retired, situation, true)];
}
