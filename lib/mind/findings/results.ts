import { sum } from "d3-array";
import { counted, dollars, whole } from "../../common/words";
import { chanceOfGap, isBeyondChance, type Proportion } from "../../stats/chance";
import { completionOf, daysIn, resultsShift } from "../changes/shifts";
import type { Tally } from "../derived/tally";
import { spanOf } from "../figures/periods";
import { CURRENT_DAYS, daysBefore, type Found, LOOKS, type Situation, sessionsOf } from "./finding";

/** Any agent comes away with nothing now and then. More than this share of sessions is a fault. */
const TOLERATED = 0.2;
const JUDGED = { judged: "true" };

export function outOf({ count, total }: Proportion): string {
  return `${whole(count)} of ${whole(total)}`;
}

function emptyHandedIn(days: Tally[]): Proportion {
  const count = sum(days, ({ counters }) => counters.failedSessions + counters.tasklessSessions);
  return { count, total: completionOf(days).total };
}

export function finishesLittle(situation: Situation): Found[] {
  const days = daysIn(situation.days, spanOf(situation.period));
  const [empty, lately] = [emptyHandedIn(days), emptyHandedIn(days.slice(-CURRENT_DAYS))];
  if (empty.count <= TOLERATED * empty.total || !isBeyondChance(chanceOfGap(empty, TOLERATED), LOOKS)) return [];
  // Where few outcomes are known, those may be just the failures.
  if (2 * empty.total < situation.mind.sessions.total) return [];
  const { failed } = situation.mind.outcomes;
  const taskless = empty.count - failed;
  const text =
    taskless === 0
      ? `${outOf(empty)} sessions failed.`
      : `${outOf(empty)} sessions finished no task: ${failed > 0 ? `${whole(failed)} failed, and ${whole(taskless)}` : "they"} attempted none.`;
  return [
    {
      kind: "results",
      subject: "little",
      about: "results",
      concern: lately.count > TOLERATED * lately.total ? "failing" : "news",
      text,
      rows: sessionsOf(situation, taskless === 0 ? { outcome: "failed" } : { emptyHanded: "true" }, empty.count),
    },
  ];
}

export function resultsMoved(situation: Situation): Found[] {
  const shift = resultsShift(daysBefore(situation), daysIn(situation.days, spanOf(situation.period)), LOOKS);
  if (!shift?.lasts) return [];
  const { before, after, isWorse } = shift;
  const text = `It finishes ${isWorse ? "less" : "more"}: ${outOf(after)} sessions completed, from ${outOf(before)} before.`;
  const lost = Math.round((before.count / before.total) * after.total - after.count);
  const rows = sessionsOf(situation, JUDGED, after.total);
  return [
    {
      kind: "results",
      subject: "moved",
      about: "results",
      size: Math.abs(lost),
      concern: isWorse ? "weaker" : "news",
      text,
      rows,
    },
  ];
}

/** What it finished and what that cost, when neither stands out. */
export function plainResults(situation: Situation): Found[] {
  const completion = completionOf(daysIn(situation.days, spanOf(situation.period)));
  const { sessions, usage } = situation.mind;
  if (completion.total === 0 || completion.total < sessions.total / 2) return [];
  const cost = usage.cost && usage.unpriced.length === 0 ? `, for an estimated ${dollars(usage.cost)}` : "";
  const which = completion.total < sessions.total ? " with a known outcome" : "";
  const text = `It completed ${whole(completion.count)} of ${counted(completion.total, "session")}${which}${cost}.`;
  return [{ kind: "summary", text, rows: sessionsOf(situation, JUDGED, completion.total) }];
}
