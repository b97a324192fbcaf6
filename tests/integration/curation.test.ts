import { describe, expect, test } from "vitest";
import { attemptsAt } from "../support/agent";
import { newAgent } from "../support/api";

const AT = "2026-01-05T09:00:00Z";
const countsOf = (mind) => Object.fromEntries(mind.distribution.map(({ label, count }) => [label, count]));

describe("tags and types", () => {
  test("manual beats declared beats inferred, and survives a resend", async () => {
    const agent = await newAgent();
    const triggerNow = async () => (await agent.call("GET …/sessions/{id}", { id: "a/b" })).trigger;
    await agent.sessions({ id: "a/b", startedAt: AT, wake: "cron" });
    expect(await triggerNow()).toBeNull();
    await agent.sessions({ id: "a/b", inferredTrigger: "request" });
    expect(await triggerNow()).toMatchObject({ key: "request", source: "inferred" });
    await agent.call("PATCH …/sessions/{id}", { id: "a/b", body: { trigger: "Curiosity" } });
    await agent.sessions({ id: "a/b", trigger: "rotation" });
    expect((await agent.mind()).triggerCoverage).toMatchObject({ manual: 1, declared: 0, inferred: 0 });
    await agent.call("PATCH …/sessions/{id}", { id: "a/b", body: { trigger: null } });
    expect(await triggerNow()).toMatchObject({ key: "rotation", source: "declared" });
    await expect(agent.call("PATCH …/sessions/{id}", { id: "none", body: {} })).rejects.toMatchObject({ status: 404 });
  });

  test("a merge joins counts, streaks and targets, catches later records, and can be undone", async () => {
    const agent = await newAgent({
      activityTypes: [
        { key: "Build", target: 1 },
        { key: "Biuld", target: 1 },
        { key: "Write", target: 2 },
      ],
    });
    await agent.sessions([
      { startedAt: AT, type: "Build" },
      { startedAt: AT, type: "Biuld" },
    ]);
    const merge = (key, mergedInto) => agent.call("PATCH …/names", { body: { kind: "type", key, mergedInto } });
    await merge("biuld", "build");
    await agent.sessions({ startedAt: "2026-01-06", type: "biuld" });
    expect(await agent.mind()).toMatchObject({
      distribution: [{ count: 3, target: 0.5 }, { count: 0 }],
      longestStreak: { type: "Build", length: 3 },
    });
    await expect(merge("build", "biuld")).rejects.toThrow(/already counts as/);
    await merge("biuld", null);
    expect(countsOf(await agent.mind())).toEqual({ Build: 1, Biuld: 2, Write: 0 });
  });

  test("an archived type counts only where it has sessions", async () => {
    const agent = await newAgent();
    await agent.sessions([
      { startedAt: AT, type: "old" },
      { startedAt: "2026-01-12", type: "new" },
    ]);
    await agent.call("PATCH …/names", { body: { kind: "type", key: "old", archived: true } });
    expect((await agent.call("GET …/snapshots")).snapshots.map(countsOf)).toEqual([{ old: 1, new: 0 }, { new: 1 }]);
  });

  test("type rules preview, reclassify as attempts arrive, and leave declared and manual types alone", async () => {
    const agent = await newAgent();
    await agent.sessions([
      { id: "bare", startedAt: AT },
      { id: "declared", startedAt: AT, type: "Own" },
      { id: "manual", startedAt: AT },
      { id: "late", startedAt: AT },
    ]);
    await agent.call("PATCH …/sessions/{id}", { id: "manual", body: { type: "Mine" } });
    await agent.attempts(
      ["bare", "declared", "manual"].map((sessionId) => ({ at: AT, skill: "Edit", outcome: "ok", sessionId })),
    );
    const body = { rules: [{ type: "Build", field: "tools", words: ["edit"] }] };

    expect(await agent.call("POST …/type-rules/preview", { body })).toEqual({
      sessions: 2,
      typed: 1,
      changes: [{ from: null, to: "Build", count: 1 }],
    });
    expect(countsOf(await agent.mind())).toEqual({ Own: 1, Mine: 1 });
    await agent.call("PUT …/type-rules", { body });
    await agent.attempts({ at: AT, skill: "Edit", outcome: "ok", sessionId: "late" });
    expect(countsOf(await agent.mind())).toEqual({ Own: 1, Mine: 1, Build: 2 });
    await agent.call("PUT …/type-rules", { body: { rules: [] } });
    expect((await agent.mind()).sessions.untyped).toBe(2);
    expect(await agent.call("POST …/type-rules/preset", { body: { preset: "coding" } })).toEqual({ adopted: false });
  });

  test("a guess is inferred, makes no evenness, and yields to the agent's own rules but not to a preset", async () => {
    const agent = await newAgent();
    await agent.call("POST …/type-rules/preset", { body: { preset: "coding" } });
    await agent.sessions([
      { id: "a", startedAt: AT, summary: "Fix the pump", guessedType: "Pond", guessReason: "Its title" },
      { id: "b", startedAt: AT, summary: "Fix the lid" },
    ]);
    const types = async () =>
      (await agent.call("GET …/sessions")).rows.map(({ type }) => `${type.label} ${type.source}`).sort();
    expect(await types()).toEqual(["Fix inferred", "Pond inferred"]);
    expect(await agent.mind()).toMatchObject({ guessed: 2, evenness: null });

    const rules = ["pump", "lid"].map((word) => ({ type: word, field: "summary", words: [word] }));
    await agent.call("PUT …/type-rules", { body: { rules } });
    expect(await types()).toEqual(["lid inferred", "pump inferred"]);
    expect(await agent.mind()).toMatchObject({ evenness: 1 });

    await agent.call("PUT …/type-rules", { body: { rules: [] } });
    expect(countsOf(await agent.mind())).toEqual({ Pond: 1 });
    await agent.sessions({ id: "a", guessedType: "Pumps" });
    expect(countsOf(await agent.mind())).toEqual({ Pumps: 1 });
  });
});

describe("exclusions", () => {
  test("the defaults set records aside, in whatever order they arrive", async () => {
    const agent = await newAgent();
    await agent.attempts(
      [{ selfTest: true }, { note: "[SELF-TEST] x" }, { topic: "[self-test]" }, { sessionId: "idle" }, {}].map(
        (fields) => ({ at: AT, skill: "a", outcome: "failed", ...fields }),
      ),
    );
    await agent.reflections([
      { at: AT, text: "I am bad at this", sessionId: "idle", wishes: ["w"] },
      { at: AT, text: "[Self-test] ping" },
    ]);
    await agent.sessions({ id: "idle", startedAt: AT, outcome: "idle" });
    expect(await agent.mind()).toMatchObject({
      sessions: { total: 0, excluded: 1 },
      skills: [{ failed: 1 }],
      reflections: { total: 0, excluded: 2 },
      wishes: [],
    });
    expect(await agent.mind({ raw: true })).toMatchObject({
      sessions: { total: 1, excluded: 0 },
      skills: [{ failed: 5 }],
      wishes: [{ wish: "w" }],
    });
    await agent.sessions({ id: "idle", outcome: "completed" });
    expect(await agent.mind()).toMatchObject({ skills: [{ failed: 2 }], reflections: { total: 1 } });
  });

  test("a type that only excluded sessions have, or a mended typo, does not lower the evenness", async () => {
    const agent = await newAgent();
    await agent.sessions(
      [{ id: "a", type: "build" }, { type: "write" }, { id: "probe", type: "probe", selfTest: true }].map((fields) => ({
        startedAt: AT,
        ...fields,
      })),
    );
    for (const type of ["biuld", null]) await agent.call("PATCH …/sessions/{id}", { id: "a", body: { type } });
    expect(countsOf(await agent.mind())).toEqual({ build: 1, write: 1 });
    expect(countsOf(await agent.mind({ raw: true }))).toEqual({ build: 1, write: 1, probe: 1 });
    await agent.sessions({ id: "probe", selfTest: false });
    expect(countsOf(await agent.mind({ from: "2026-02-01" }))).toEqual({ build: 0, write: 0, probe: 0 });
  });

  test("a rule is suggested, previewed, applied to history, overruled for one record, and undone", async () => {
    const agent = await newAgent();
    const probes = attemptsAt(AT, 8, { skill: "a", outcome: "failed", note: "Probe 100%" }).map((row, id) => ({
      ...row,
      id,
    }));
    await agent.attempts([...probes, { at: AT, skill: "a", outcome: "failed", note: "real" }]);
    const failed = async () => (await agent.mind()).skills[0].failed;
    const [{ field, match, value }] = (await agent.call("GET …/exclusions")).suggestions;
    const body = { field, match, value };

    expect(await agent.call("POST …/exclusions/preview", { body })).toEqual({
      sessions: 0,
      attempts: 8,
      reflections: 0,
      examples: ["Probe 100%"],
    });
    expect(await failed()).toBe(9);
    const { id } = await agent.call("POST …/exclusions", { body });
    expect(await failed()).toBe(1);
    await agent.call("PATCH …/attempts/{id}", { id: "0", body: { excluded: false } });
    await agent.attempts({ id: 0, topic: "resent" });
    expect(await failed()).toBe(2);
    await agent.call("DELETE …/exclusions/{id}", { id });
    expect(await failed()).toBe(9);
  });
});
