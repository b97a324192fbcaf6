import { mean } from "d3-array";
import { counted, dollars, listed, percent } from "../../common/words";
import { dailyCostShift, dailyCosts, daysIn, runCostShift, timesInWords } from "../changes/shifts";
import { sumTallies, type Tally } from "../derived/tally";
import { spanOf } from "../figures/periods";
import { costByTag, spentOn } from "../usage/cost";
import { costInWords } from "../usage/words";
import { compareStep, daysBefore, type Found, LOOKS, paidSessions, type Situation, sessionsOf } from "./finding";

/** Idle wakes are a matter of cost once they take this much of it, and this many dollars. */
const WASTE = { share: 0.25, dollars: 1 };
const DEAR_SHARE = 0.4;

function spendingIn({ days, period }: Situation): Tally {
  return sumTallies(
    daysIn(days, spanOf(period)).map(({ usage, sessions, counters }) => ({ usage, sessions, counters })),
  );
}

export function costMoved(situation: Situation): Found[] {
  const [earlier, later] = [daysBefore(situation), daysIn(situation.days, spanOf(situation.period))];
  const [daily, byRun] = [dailyCostShift(earlier, later, 2 * LOOKS), runCostShift(earlier, later, 2 * LOOKS)];
  const shift = byRun?.isWorse && !daily?.isWorse ? byRun : (daily ?? byRun);
  if (!shift || !situation.periodBefore) return [];
  const aDay = (days: Tally[]): string => dollars(mean(dailyCosts(days)) ?? null);
  const text =
    shift === daily
      ? `It costs ${timesInWords(shift.times)}: an estimated ${aDay(later)} a day, from ${aDay(earlier)}.`
      : `The same work costs ${timesInWords(shift.times)} now, by estimate.`;
  const next = compareStep({ before: situation.periodBefore.name, after: situation.period.name });
  return [
    {
      kind: "cost",
      subject: "moved",
      about: shift.isWorse ? "cost" : "saving",
      concern: shift.isWorse ? "costly" : "news",
      text,
      rows: paidSessions(situation),
      next,
    },
  ];
}

export function idleCost(situation: Situation): Found[] {
  const tally = spendingIn(situation);
  const [idle, total] = [spentOn(tally, "idle").cost ?? 0, situation.mind.usage.cost ?? 0];
  if (idle < WASTE.dollars || idle < WASTE.share * total) return [];
  const text = `${counted(tally.counters.idleWakes, "idle session")} took ${costInWords(spentOn(tally, "idle"))} of an estimated ${costInWords(situation.mind.usage)}.`;
  return [
    {
      kind: "cost",
      subject: "idle",
      cost: idle,
      size: idle,
      text,
      rows: sessionsOf(situation, { idle: "true", show: "all" }, tally.counters.idleWakes),
    },
  ];
}

export function unpricedModels(situation: Situation): Found[] {
  const { unpriced } = situation.mind.usage;
  if (unpriced.length === 0) return [];
  const text = `${listed(unpriced)} ${unpriced.length > 1 ? "have" : "has"} no price, so the cost is incomplete.`;
  const next = { label: "Set a price", page: "/settings", query: {} };
  return [{ kind: "cost", subject: "unpriced", concern: "note", text, rows: paidSessions(situation), next }];
}

/** The activity, among three or more, that takes much of the cost. */
export function dearestActivity(situation: Situation): Found[] {
  const { cost, unpriced } = situation.mind.usage;
  const [dearest, , third] = costByTag(spendingIn(situation), "type", situation.catalog);
  if (!cost || unpriced.length > 0 || !third || !dearest?.key || !dearest.cost || dearest.cost < DEAR_SHARE * cost)
    return [];
  const text = `${dearest.label} took ${percent(dearest.cost / cost)} of an estimated ${dollars(cost)}, in ${counted(dearest.sessions, "session")}.`;
  return [
    {
      kind: "cost",
      subject: `type ${dearest.key}`,
      concern: "news",
      text,
      rows: sessionsOf(situation, { type: dearest.key }, dearest.sessions),
    },
  ];
}

export function plainCost(situation: Situation): Found[] {
  const { cost, unpriced } = situation.mind.usage;
  if (!cost || unpriced.length > 0) return [];
  return [{ kind: "summary", text: `It spent an estimated ${dollars(cost)}.`, rows: paidSessions(situation) }];
}
