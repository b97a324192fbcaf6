// Works out an agent's standing from its records. It reads, and stores nothing.

import { bisectLeft, cumsum } from "d3-array";
import { DAY_MS, type Span } from "../../../common/calendar";
import { counted } from "../../../common/words";
import { attemptCount, sessionCount, type Tally } from "../../../mind/derived/tally";
import { chooseLens } from "../../../mind/figures/choose-lens";
import { defaultLookback } from "../../../mind/figures/default-period";
import type { History } from "../../../mind/figures/history";
import { through } from "../../../mind/figures/lenses";
import { foundInPeriod, summaryOf } from "../../../mind/findings";
import type { Situation } from "../../../mind/findings/finding";
import { onePerCause, tracked } from "../../../mind/findings/rank";
import { watchedPeriod } from "../../../mind/findings/situation";
import { blindnessOf, isCurrent, lastOutcomes, lastSevenDays } from "../../../mind/findings/standing";
import { troubleIn } from "../../../mind/findings/trouble";
import { lopsided } from "../../../mind/findings/trouble/mix";
import { lastDays, type Recent, type Trouble } from "../../../mind/findings/trouble/recent";
import { cadenceOf } from "../../../mind/findings/trouble/silence";
import { notableLoops } from "../../../mind/loops/loops";
import { spendingOf, tokensIn } from "../../../mind/usage/counts";
import { costInWords } from "../../../mind/usage/words";
import { rankOf } from "../../../schema/findings/concerns";
import type { AgentRow } from "../../db/agents/agents";
import { findOpenAlerts } from "../../db/alerts/alerts";
import { database } from "../../db/client";
import { findBareWakes, findEntries, findFailedCalls, findLastHeard, findWakes, MOST } from "../../db/findings/recent";
import type { Prepared } from "../../db/findings/standings";
import { findRepeatedCalls } from "../../db/loops/calls";
import { findSinceCode } from "../../db/review/reviews";
import { findSpentBySessions } from "../../db/usage/spent";
import { loadHistory } from "../figures/history";
import { type GateContext, loadGateContext } from "../gate/context";
import { FEATURE_FINDERS } from "./finders";
import { loadSituation } from "./situation";

/** In days of work. */
const DAYS_READ = 60;
const CALLS_READ = 5000;
/** Two weeks of half-hourly wakes, so that a weekend's pause has been seen twice. */
const WAKES_WATCHED = 700;
/** A record that a clock ahead of ours dated must not have to wait for the next write. */
const CLOCK_DRIFT_MS = 10 * 60_000;
const ARCHIVE_AGE_MS = 30 * DAY_MS;
const MOST_SPOKES = 16;

async function loadRecent(agent: AgentRow, { zone, now, slices, catalog }: History): Promise<Recent> {
  const db = database();
  const days = slices.filter(({ from }) => from <= now);
  const span = { from: lastDays({ days }, DAYS_READ), to: now + CLOCK_DRIFT_MS };
  // The planner may sort a whole span before it applies a limit, so the tallies say which days will do.
  const holding = (most: number, countOf: (tally: Tally) => number): Span => {
    const totals = cumsum(days.slice(-DAYS_READ).reverse(), ({ tally }) => countOf(tally));
    return { ...span, from: lastDays({ days }, Math.min(DAYS_READ, bisectLeft(totals, most) + 1)) };
  };
  const lastHeard = (await findLastHeard(db, agent.id, new Date(span.to))) ?? 0;
  const wakes = await findWakes(
    db,
    agent.id,
    holding(MOST.wakes, (tally) => sessionCount(tally) + tally.counters.idleWakes),
  );
  const lives = await findOpenAlerts(db, agent.id);
  return {
    zone,
    days,
    catalog,
    lastHeard,
    isCurrent: isCurrent(lastHeard, now),
    wakes,
    bareWakes: wakes.length === 0 ? await findBareWakes(db, agent.id, span) : [],
    failures: await findFailedCalls(db, agent.id, holding(MOST.calls, attemptCount)),
    entries: await findEntries(db, agent.id, span),
    homes: await findSinceCode(db, agent.id),
    // The tallies say whether there is any loop to read the calls for.
    loops: days.slice(-2).some(({ tally }) => tally.loops.length > 0)
      ? notableLoops(await findRepeatedCalls(db, agent.id, { from: lastHeard - DAY_MS, to: span.to }, CALLS_READ))
      : [],
    isOpen: (kind, subject) => lives.some((life) => life.kind === kind && life.subject === subject),
  };
}

/** A mix matters to an operator who set targets or floors, or whose agent claims its work, and only while it works. */
async function findLopsided(agent: AgentRow, recent: Recent, { history, maxStreak }: Situation): Promise<Trouble[]> {
  const isSteered =
    maxStreak !== null || history.targets.length > 0 || history.catalog.list("type").some(({ floor }) => floor);
  if (!isSteered || !recent.isCurrent) return [];
  const load = (memory?: number): Promise<GateContext> =>
    loadGateContext(database(), agent, new Date(history.now), memory);
  const lately = await load();
  // Only an activity that is missing from these calls for a longer look back.
  const isAnyMissing = lately.book.types.some(({ key }) => !lately.past.includes(key));
  const { book, past, turns, focuses } = isAnyMissing ? await load(WAKES_WATCHED) : lately;
  return lopsided({ book, past, turns, isFocused: focuses.length > 0 }, recent);
}

async function priced(agentId: number, { wasted, ...trouble }: Trouble): Promise<Trouble> {
  if (!wasted) return trouble;
  const spent = spendingOf(await findSpentBySessions(database(), agentId, wasted.sessions, wasted.span));
  const tokens = tokensIn(spent) > 0 ? ` That took ${counted(tokensIn(spent), "token")}.` : "";
  const words = spent.cost ? ` That cost about ${costInWords(spent)}.` : tokens;
  return { ...trouble, text: trouble.text + words, cost: spent.cost };
}

export async function lookAt(agent: AgentRow, known?: History): Promise<Prepared> {
  const history = known ?? (await loadHistory(agent));
  const situation = await loadSituation(agent, history, watchedPeriod(history), defaultLookback(history));
  const recent = await loadRecent(agent, history);
  const unpriced = [...troubleIn(recent), ...(await findLopsided(agent, recent, situation))];
  for (const find of FEATURE_FINDERS) unpriced.push(...(await find(agent, recent)));
  const troubles: Trouble[] = [];
  for (const trouble of unpriced) troubles.push(await priced(agent.id, trouble));
  const found = troubles.map(({ sessions, ...trouble }) => ({
    finding: tracked(trouble),
    sessions,
    behind: trouble.behind,
  }));
  const figures = foundInPeriod(situation)
    .map(tracked)
    .filter((finding) => rankOf(finding) <= rankOf({ concern: "watch" }));
  const all = [...found.map(({ finding }) => finding), ...figures];
  const findings = onePerCause(
    all,
    new Map(found.flatMap(({ finding, sessions }) => (sessions ? [[finding.id, new Set(sessions)]] : []))),
  );
  // The demo ends on the day that it was made, and an archive long before it was imported. Neither has fallen silent.
  const isLive = !agent.demo && +agent.createdAt - recent.lastHeard < ARCHIVE_AGE_MS;
  // When a person comes back is up to them.
  const starts = recent.wakes.flatMap(({ at, wake }) => (wake === "user" ? [] : at)).slice(-WAKES_WATCHED);
  const { skills } = through(chooseLens("auto", history).lens, situation.mind, history.catalog);
  return {
    standing: {
      findings,
      covered: all.filter((finding) => !findings.includes(finding)).map(({ id }) => id),
      summary: history.slices.length > 0 ? (summaryOf(situation)[0]?.text ?? null) : null,
      stopped: situation.stopped.map(({ key }) => key),
      lastHeard: recent.lastHeard || null,
      cadence: isLive ? cadenceOf(starts) : null,
      blindness: blindnessOf(recent),
      wakes: lastOutcomes(recent),
      week: lastSevenDays(history),
      strengths: skills.flatMap(({ strength }) => strength ?? []).slice(0, MOST_SPOKES),
    },
    records: Object.fromEntries(found.flatMap(({ finding, behind }) => (behind ? [[finding.id, behind.ids]] : []))),
  };
}
