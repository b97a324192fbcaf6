import { greatest, rollups, sum } from "d3-array";
import { DAY_MS, local } from "../../common/calendar";
import { counted } from "../../common/words";
import { CAUSE_LABELS, isEnvironmental } from "../../schema/abilities/causes";
import type { NextStep } from "../../schema/findings/finding";
import type { History, Slice } from "../figures/history";
import { spanOf } from "../figures/periods";
import type { Catalog } from "../names/catalog";
import type { Found, Situation } from "./finding";

/** It must have had the chance to try again: on so many days of work, and over so many of the calendar. */
const LEAST_DAYS_SINCE = { working: 5, inAll: 7 };
/** A failure this long before a period is no longer its news. */
const REMEMBERED_MS = 56 * DAY_MS;

function commonestType(slices: Slice[], catalog: Catalog): string | undefined {
  const counts = rollups(
    slices.flatMap(({ tally }) => tally.sessions),
    (rows) => sum(rows, ({ count }) => count),
    ({ type }) => type,
  ).flatMap(([type, count]) => (type !== null && !catalog.standing("type", type)?.archived ? { type, count } : []));
  return greatest(counts, ({ count }) => count)?.type;
}

/** A direction belongs to an activity: that of the day it failed, or else its usual one. */
function tryAgain(label: string, day: Slice, { slices, catalog }: History): NextStep | undefined {
  const type =
    commonestType([day], catalog) ??
    commonestType(slices, catalog) ??
    catalog.list("type").find(({ archived }) => !archived)?.key;
  if (type === undefined) return undefined;
  const direction = { type, text: `Try ${label} again, and find out why it failed last time.` };
  return { label: "Ask it to try again", page: "/rules", query: {}, direction };
}

/** The abilities whose last try failed by the agent's own doing, and that it has not called since. The latest first. */
export function droppedAbilities({ history, period }: Situation): Found[] {
  const { catalog, zone } = history;
  const span = spanOf(period);
  const days = history.slices.filter(({ tally }) => tally.abilities.length > 0);
  const lastDays = new Map(days.flatMap(({ tally }, index) => tally.abilities.map(({ ability }) => [ability, index])));
  return [...lastDays]
    .sort(([, a], [, b]) => b - a)
    .flatMap(([ability, index]): Found[] => {
      const [day, latest, daysSince] = [days[index], days.at(-1), days.length - 1 - index];
      if (!day || !latest || day.from >= span.to || day.to < span.from - REMEMBERED_MS) return [];
      if (daysSince < LEAST_DAYS_SINCE.working || latest.to - day.from < LEAST_DAYS_SINCE.inAll * DAY_MS) return [];
      if (!day.tally.abilities.find((count) => count.ability === ability)?.endsAbandoned) return [];
      const failures = day.tally.failures.filter((one) => one.ability === ability && !isEnvironmental(one.cause));
      const cause = greatest(failures, ({ lastAt }) => lastAt)?.cause;
      // What was not there to be used is a ghost.
      if (cause === undefined || cause === "missing") return [];
      const label = catalog.label("ability", ability);
      const why = cause === "other" ? "" : ` (${CAUSE_LABELS[cause].toLowerCase()})`;
      const when = local(day.from, zone).toFormat("d LLL yyyy");
      const hasWorked = days.some(({ tally }) =>
        tally.abilities.some((one) => one.ability === ability && one.ok + one.recovered > 0),
      );
      // To give up what never worked is no loss.
      if (!hasWorked) return [];
      return [
        {
          kind: "dropped",
          subject: ability,
          text: `It has not used “${label}” since it failed on ${when}${why}, in ${counted(daysSince, "day")} of work.`,
          rows: { of: "attempts", query: { period: "all", ability } },
          next: tryAgain(label, day, history),
        },
      ];
    });
}
