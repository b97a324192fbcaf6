import fc from "fast-check";
import { expect, test } from "vitest";
import { database } from "@/lib/server/db/client";
import { newAgent } from "../support/api";

const HOUR = 3_600_000;
// Spans a change to summer time in Europe.
const time = fc
  .integer({ min: 0, max: 24 * 9 })
  .map((hour) => new Date(Date.UTC(2026, 2, 25) + hour * HOUR).toISOString());
const id = fc.integer({ min: 0, max: 14 }).map(String);
const maybe = (...values) => fc.constantFrom(undefined, null, ...values);

const session = fc.record({
  id,
  startedAt: time,
  type: maybe("a", "b", "c"),
  trigger: maybe("t"),
  project: maybe("p", "q"),
  summary: maybe("noise", "[Self-Test] x", "ok"),
  outcome: maybe("completed", "idle"),
});
const attempt = fc.record({
  id,
  at: time,
  skill: fc.constantFrom("x", "y"),
  outcome: fc.constantFrom("ok", "failed", "declined"),
  sessionId: fc.option(id),
  selfTest: maybe(true, false),
});

const action = fc.oneof(
  { weight: 4, arbitrary: fc.array(session, { minLength: 1 }).map((body) => ["POST …/sessions", { body }]) },
  { weight: 4, arbitrary: fc.array(attempt, { minLength: 1 }).map((body) => ["POST …/attempts", { body }]) },
  {
    weight: 2,
    arbitrary: fc
      .record({ id, body: fc.record({ type: maybe("a", "c"), trigger: maybe("m"), excluded: maybe(true, false) }) })
      .map((input) => ["PATCH …/sessions/{id}", input]),
  },
  fc
    .constantFrom("UTC", "Europe/Berlin", "Asia/Kathmandu", "Pacific/Kiritimati")
    .map((timeZone) => ["PUT …", { body: { timeZone } }]),
  fc.constant(["POST …/exclusions", { body: { field: "summary", match: "contains", value: "NOISE" } }]),
  fc
    .record({ id: fc.constantFrom("idle", "session", "self-test"), body: fc.record({ active: fc.boolean() }) })
    .map((input) => ["PATCH …/exclusions/{id}", input]),
  fc.constantFrom("a", null).map((mergedInto) => ["PATCH …/names", { body: { kind: "type", key: "b", mergedInto } }]),
  fc.constant(["GET …/mind", {}]),
);

/** The figures from the rows alone, without the stored verdicts or tallies. */
async function plainFigures(slug, isWithin, raw) {
  const include = {
    sessions: { orderBy: [{ startedAt: "asc" }, { seq: "asc" }] },
    attempts: true,
    exclusionRules: true,
    names: true,
  };
  const { sessions, attempts, exclusionRules, names, liftedExclusions } = await database().agent.findUniqueOrThrow({
    where: { slug },
    include,
  });
  const applies = (rule) => !liftedExclusions.includes(rule);
  const isExcluded = (row) =>
    row.manualExcluded ??
    (row.summary === "[Self-Test] x" ||
      (applies("idle") && row.outcome === "idle") ||
      (exclusionRules.length > 0 && row.summary === "noise"));
  const excludedIds = sessions.filter(isExcluded).map((row) => row.id);
  const kept = sessions.filter((row) => isWithin(row.startedAt) && (raw || !isExcluded(row)));
  const calls = attempts.filter(
    (row) =>
      isWithin(row.at) &&
      (raw || !((applies("self-test") && row.selfTest) || (applies("session") && excludedIds.includes(row.sessionId)))),
  );
  const types = kept
    .flatMap((row) => row.manualType ?? row.declaredType ?? [])
    .map((key) => names.find((name) => name.kind === "type" && name.key === key).mergedInto ?? key);
  const streak = (types.join("").match(/(.)\1*/g) ?? []).reduce(
    (best, run) => (run.length >= best.length ? run : best),
    "",
  );
  return {
    total: kept.length,
    types: types.toSorted().join(""),
    tagged: kept.filter((row) => row.manualTrigger ?? row.declaredTrigger).length,
    completed: kept.filter((row) => row.outcome === "completed").length,
    projects: new Set(kept.flatMap((row) => row.declaredProject ?? [])).size,
    streak,
    calls: calls.map((row) => `${row.skill} ${row.outcome}`).sort(),
  };
}

function comparable(mind) {
  return {
    total: mind.sessions.total,
    types: mind.distribution
      .map(({ key, count }) => key.repeat(count))
      .sort()
      .join(""),
    tagged: mind.triggerCoverage.tagged,
    completed: mind.depth.completed,
    projects: mind.depth.projects.length,
    streak: mind.longestStreak?.key.repeat(mind.longestStreak.length) ?? "",
    calls: mind.skills
      .flatMap((skill) =>
        ["ok", "failed", "declined"].flatMap((outcome) => Array(skill[outcome]).fill(`${skill.key} ${outcome}`)),
      )
      .sort(),
  };
}

test("the tallies equal the plain figures after any history of resends, edits, exclusions, merges and time zones", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 8, maxLength: 16 }), fc.tuple(time, time), async (actions, ends) => {
      const agent = await newAgent({ activityTypes: [{ key: "a" }, { key: "b" }] });
      for (const [endpoint, input] of actions) {
        await agent.call(endpoint, input).catch((error) => expect(error.status).toBe(404));
      }
      const [from, to] = ends.toSorted();
      for (const raw of [false, true]) {
        const isInPeriod = (at) => at >= new Date(from) && at < new Date(to);
        expect(comparable(await agent.mind({ raw, from, to }))).toEqual(
          await plainFigures(agent.slug, isInPeriod, raw),
        );
        expect(comparable(await agent.mind({ raw }))).toEqual(await plainFigures(agent.slug, () => true, raw));
      }
      const { timeZone } = await agent.call("GET …");
      const dayOf = (at) => at.toLocaleDateString("sv", { timeZone });
      for (const snapshot of (await agent.call("GET …/snapshots", { query: { lookback: "1" } })).snapshots) {
        const isInWeek = (at) =>
          Math.floor((Date.parse(dayOf(at)) - Date.parse(snapshot.firstDay)) / (7 * 24 * HOUR)) === 0;
        expect(comparable(snapshot)).toEqual(await plainFigures(agent.slug, isInWeek, false));
      }
    }),
    { seed: 7, numRuns: 20 },
  );
});
