// Agents to which nothing happens for a year, and what the finders say of them on each of its days.

import { range } from "d3-array";
import { randomLcg, randomLogNormal } from "d3-random";
import { sumTallies } from "@/lib/mind/derived/tally";
import { foundInPeriod } from "@/lib/mind/findings";
import { tracked } from "@/lib/mind/findings/rank";
import { situationOf, watchedPeriod } from "@/lib/mind/findings/situation";
import { troubleIn } from "@/lib/mind/findings/trouble";
import { cadenceOf, silence } from "@/lib/mind/findings/trouble/silence";
import { Catalog } from "@/lib/mind/names/catalog";
import { needsOperator } from "@/lib/schema/findings/concerns";
import { DAY, HOUR, recentOf, wakeAt } from "./recent";

const MONDAY = Date.UTC(2026, 0, 5);
const ERRORS = ["Request timed out after <n>", "Rate limit reached", "Connection reset by peer", "Bad gateway"];
const VERBS = "Added Reworked Measured Documented Simplified Tested Reviewed Shipped".split(" ");
const THINGS = "parser cache exporter scheduler index gallery importer sitemap ledger tokenizer planner uploader".split(
  " ",
);
const MISHAPS = [
  "build failed on a typo",
  "deploy timed out once",
  "token expired, and I renewed it",
  "test was broken",
];

const call = (ability, fingerprint) => ({ id: fingerprint, skill: ability, ability, fingerprint, error: null });

/** Each gives a day's wakes, with what each cost and wrote. */
export const HEALTHY = {
  "four jobs, of which 3 runs in 100 fail": ({ day, start, chance, pick, vary }) =>
    [
      ...range(0, 24, 6).map((hour) => ["mail", "0 */6 * * *", hour, 0.1]),
      ["digest", "0 7 * * *", 7, 0.5],
      ...(day % 7 < 5 ? [["standup", "0 9 * * 1-5", 9, 0.2]] : []),
      ...(day % 7 === 6 ? [["backup", "0 22 * * 0", 22, 6]] : []),
    ].map(([job, schedule, hour, cost]) => {
      const at = start + hour * HOUR;
      const signature = chance(0.03) ? pick(ERRORS) : null;
      const ending = { outcome: signature ? "failed" : "completed", signature, endedAt: at + vary(60_000) };
      const work = { result: "The report is in the usual place.", calls: [call("running", `${at}`)] };
      return { ...wakeAt(at, { job, schedule, type: job, wake: "cron", ...ending, ...work }), cost: vary(cost) };
    }),
  "a heartbeat that is mostly quiet": ({ start, chance, vary }) =>
    range(8, 22, 2).map((hour) => {
      const fields = chance(0.1)
        ? { calls: [call("editing", `${start + hour}`)] }
        : { outcome: "idle", result: "HEARTBEAT_OK", calls: [call("reading", "checklist")] };
      return { ...wakeAt(start + hour * HOUR, fields), cost: vary(fields.outcome ? 0.002 : 0.5) };
    }),
  "a builder with a journal, of whose sessions 1 in 10 fails": ({ start, chance, pick, vary }) =>
    range(6, 24, 6).map((hour) => {
      const hasFailed = chance(0.1);
      const lines = [
        "## Session\n### Done",
        ...range(3).map(() => `- ${pick(VERBS)} the ${pick(THINGS)} ${pick(THINGS)}`),
        `### Problems\n- ${hasFailed ? `The ${pick(THINGS)} ${pick(MISHAPS)}` : "None. No errors."}`,
        `### Next\n- [ ] Look at the ${pick(THINGS)} of the ${pick(THINGS)}`,
      ];
      const fields = {
        wake: null,
        type: pick(["build", "write", "read"]),
        outcome: hasFailed ? "failed" : "completed",
      };
      return { ...wakeAt(start + hour * HOUR, fields), cost: vary(1), text: lines.join("\n") };
    }),
};

function tallyOf(wakes) {
  return sumTallies(
    wakes.map(({ type, outcome, cost }) => {
      const isIdle = outcome === "idle";
      const session = { type, trigger: null, steered: false, count: 1, withOutcome: 1 };
      const tokens = { model: "m", input: 1, output: 0, cacheRead: 0, cacheWrite: 0, unpriced: false };
      return {
        sessions: isIdle ? [] : [{ ...session, completed: Number(outcome === "completed") }],
        usage: [{ ...tokens, cost, type, trigger: null, purpose: isIdle ? "idle" : "counted" }],
        counters: { failedSessions: Number(outcome === "failed"), idleWakes: Number(isIdle) },
      };
    }),
  );
}

/** Each finding that came to need the operator, with the day on which it did. */
export function alarmsOfYear(dayOf, seed) {
  const random = randomLcg(seed);
  const spread = randomLogNormal.source(random)(0, 0.3);
  const luck = {
    chance: (odds) => random() < odds,
    pick: (all) => all[Math.floor(random() * all.length)],
    vary: (usual) => usual * spread(),
  };
  const [slices, lived, alarms] = [[], [], []];
  let open = new Set();
  for (const day of range(365)) {
    const start = MONDAY + day * DAY;
    lived.push(dayOf({ day, start, ...luck }).sort((a, b) => a.at - b.at));
    slices.push({
      day: new Date(start).toISOString().slice(0, 10),
      from: start,
      to: start + DAY,
      tally: tallyOf(lived[day]),
    });
    const now = start + DAY - 1;
    const history = {
      ...{ zone: "UTC", now, latest: start, extent: { from: MONDAY, to: start + DAY }, slices: slices.slice(-60) },
      ...{ catalog: new Catalog([]), targets: [], acquisitions: new Map(), order: new Map(), abilityOrder: new Map() },
    };
    const wakes = lived
      .slice(-60)
      .flat()
      .map((wake, index, all) => (index < all.length - 100 ? { ...wake, calls: null } : wake));
    const entries = wakes.flatMap(({ id, at, text }) => (text ? { id, sessionId: id, at, text, repeatOf: null } : []));
    const recent = { ...recentOf({ wakes, entries }), days: history.slices };
    const situation = situationOf(history, watchedPeriod(history), "4", {
      maxStreak: null,
      marks: [],
    });
    const silent = silence(cadenceOf(wakes.map(({ at }) => at)), { lastHeard: recent.lastHeard, now });
    const pressing = [...silent, ...troubleIn(recent), ...foundInPeriod(situation)].map(tracked).filter(needsOperator);
    alarms.push(...pressing.filter(({ id }) => !open.has(id)).map(({ text }) => `Day ${day}: ${text}`));
    open = new Set(pressing.map(({ id }) => id));
  }
  return alarms;
}
