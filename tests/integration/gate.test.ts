import { expect, test } from "vitest";
import { newAgent, url } from "../support/api";
import { gatedAgent } from "../support/clients";
import { lately, typesOf } from "../support/loop";

const RUT = ["explore", "explore", "explore"];

test("a fourth in a row is refused, naming the rule and what is allowed, and the next session is steered", async () => {
  const { agent, own, client, claimAll } = await gatedAgent();
  await agent.call("POST …/directions", { body: { type: "Write", text: "The tide post" } });
  expect(await claimAll(...RUT)).toEqual([true, true, true]);

  const claim = (type: string) =>
    fetch(`${url}/api/v1/agents/${agent.slug}/claims`, {
      method: "POST",
      headers: { authorization: `Bearer ${own.key}` },
      body: JSON.stringify({ type, trigger: "curiosity" }),
    });
  const refusal = await claim(" EXPLORE ");
  expect(refusal.status).toBe(409);
  expect(await refusal.json()).toMatchObject({
    error: { code: "conflict", message: expect.stringMatching(/maxStreak.*3 times in a row.*build, write/) },
    rule: "max-streak",
    allowed: ["build", "write"],
    directions: [{ type: "write", text: "The tide post" }],
  });
  expect((await claim("write")).status).toBe(201);
  await client.claim({ type: "build" });

  const { sessions, steered, triggers } = await agent.mind();
  expect(sessions.total).toBe(5);
  expect(steered).toMatchObject({ count: 1, types: [0, 0, 1] });
  expect(triggers.map(({ key, count, steered }) => [key, count, steered])).toEqual([
    ["curiosity", 1, 1],
    [null, 4, 0],
  ]);
});

test("the same claim gets the same answer, and a refused session may ask for another type", async () => {
  const { agent, client, claimAll } = await gatedAgent({ rules: { maxStreak: 1 } });
  const grant = await client.claim({ id: "one", type: "explore" });
  expect(await client.claim({ id: "one", type: "explore" })).toEqual(grant);
  expect(await client.claim({ id: "one", type: "build" })).toEqual(grant);
  const refusal = await client.claim({ id: "two", type: "explore" });
  await claimAll("build");
  expect(await client.claim({ id: "two", type: "explore" })).toEqual(refusal);
  expect(await client.claim({ id: "two", type: "write" })).toMatchObject({ granted: true, id: "two" });
  expect((await agent.mind()).sessions.total).toBe(3);
});

test("an old refusal gives way when its type is the only one left", async () => {
  const { client, claimAll } = await gatedAgent({ activityTypes: typesOf("a", "b"), rules: { avoidLast: 1 } });
  await claimAll("a");
  expect(await client.claim({ id: "late", type: "a" })).toMatchObject({ granted: false, rule: "avoid-last" });
  await claimAll("b");
  expect((await client.claim({ id: "late", type: "a" })).granted).toBe(true);
});

test("of twenty simultaneous claims for the last slot, one wins", async () => {
  const { client, claimAll } = await gatedAgent();
  await claimAll("explore", "explore");
  const answers = await Promise.all(Array.from({ length: 20 }, () => client.claim({ type: "explore" })));
  expect(answers.filter(({ granted }) => granted)).toHaveLength(1);
});

test.each([
  { type: "build" },
  { type: null },
  { outcome: "idle" },
  { selfTest: true },
  { startedAt: "2001-01-01" },
] as const)("resending a claimed session with %j changes nothing for the gate", async (change) => {
  const { own, client, claimAll } = await gatedAgent();
  await claimAll("explore", "explore");
  await client.claim({ id: "third", type: "explore" });
  await own.sessions({ id: "third", ...change });
  expect(await claimAll("explore")).toEqual([false]);
});

test("the operator's correction does count", async () => {
  const { agent, client, claimAll } = await gatedAgent({ rules: { maxStreak: 1 } });
  await client.claim({ id: "first", type: "explore" });
  await agent.call("PATCH …/sessions/{id}", { id: "first", body: { type: "build" } });
  expect(await claimAll("build", "explore")).toEqual([false, true]);
});

test("an unknown type is refused, even as a request or once recorded, until the operator names it", async () => {
  const { agent, own, client } = await gatedAgent();
  expect(await client.claim({ type: "browse", trigger: "request" })).toMatchObject({ rule: "unknown-type" });
  await own.sessions(lately(["browse"]));
  expect(await client.claim({ type: "browse" })).toMatchObject({ rule: "unknown-type" });
  await agent.call("PUT …", { body: { activityTypes: typesOf("Browse") } });
  expect((await client.claim({ type: "browse" })).granted).toBe(true);
});

test("recorded history counts and is marked, but not what is excluded or dated in the future", async () => {
  const { agent, claimAll } = await gatedAgent();
  const noise = [
    { ...lately(["build"], 1)[0], selfTest: true },
    { type: "build", startedAt: new Date(Date.now() + 30 * 86_400_000).toISOString() },
  ];
  expect((await agent.sessions([...lately([...RUT, "explore"]), ...noise])).created).toBe(6);
  expect(await claimAll("explore")).toEqual([false]);
  const { rows } = await agent.call("GET …/sessions", { query: { type: "explore" } });
  expect(rows.map(({ violation }) => violation?.rule)).toEqual(["max-streak", undefined, undefined, undefined]);
});

test("a guessed activity breaks no rule", async () => {
  const { agent } = await gatedAgent();
  await agent.sessions(lately([...RUT, "explore"]).map(({ type, ...run }) => ({ ...run, guessedType: type })));
  const { rows } = await agent.call("GET …/sessions");
  expect(rows.map(({ type, violation }) => [type.key, violation])).toEqual(Array(4).fill(["explore", null]));
});

test("watch allows and records; off has no opinion", async () => {
  const { agent, client, claimAll } = await gatedAgent({ rules: { mode: "watch" } });
  await claimAll(...RUT);
  expect(await client.claim({ id: "fourth", type: "explore" })).toMatchObject({ granted: true, verdict: "watched" });
  expect((await agent.call("GET …/sessions/{id}", { id: "fourth" })).violation?.rule).toBe("max-streak");
  await agent.call("PUT …", { body: { rules: { mode: "off" } } });
  expect(await client.claim({ type: "explore" })).toMatchObject({ verdict: "granted", breach: null });
  expect((await client.briefing()).allowed).toHaveLength(3);
});

test("a request is exempt and counted, until that is switched off", async () => {
  const { agent, client, claimAll } = await gatedAgent();
  await claimAll(...RUT);
  expect(await client.claim({ type: "explore", trigger: "Request" })).toMatchObject({ verdict: "request" });
  await agent.call("PUT …", { body: { rules: { exemptRequests: false } } });
  expect((await client.claim({ type: "explore", trigger: "request" })).granted).toBe(false);
  expect((await agent.call("GET …/gate")).month.verdicts).toMatchObject({ granted: 3, request: 1, refused: 1 });
});

test("a focus period lets its type or project through until it ends", async () => {
  const { agent, own, client, claimAll } = await gatedAgent({ rules: { maxStreak: 1 } });
  await expect(own.call("POST …/focus", { body: { type: "build", hours: 1 } })).rejects.toMatchObject({ status: 403 });
  const { id } = await agent.call("POST …/focus", { body: { type: "build", hours: 1 } });
  expect(await claimAll("build", "build")).toEqual([true, true]);
  expect((await client.briefing()).allowed[0]).toBe("build");
  await agent.call("DELETE …/focus/{id}", { id });
  await agent.call("POST …/focus", { body: { type: "build", hours: 1e-9 } });
  expect(await claimAll("build")).toEqual([false]);
  await agent.call("POST …/focus", { body: { project: "Garden", hours: 1 } });
  expect(await client.claim({ type: "build", project: "garden" })).toMatchObject({ verdict: "focus" });
  const hint = "any activity is granted if the claim's `project` is: Garden";
  expect((await client.briefing()).text).toContain(hint);
  expect(await client.claim({ type: "build" })).toMatchObject({ message: expect.stringContaining(hint) });
});

test("a misspelt rule is refused, not ignored", async () => {
  const agent = await newAgent();
  await expect(agent.call("PUT …", { body: { rules: { maxstreak: 2 } } })).rejects.toThrow(/rules: .*"maxstreak"/);
});

test("rules that cannot all hold are not saved", async () => {
  const agent = await newAgent({ activityTypes: typesOf("a", "b") });
  const floors = [
    { key: "a", floor: 70 },
    { key: "b", floor: 40 },
  ];
  await expect(agent.call("PUT …", { body: { activityTypes: floors } })).rejects.toMatchObject({ status: 422 });
  await expect(agent.call("PUT …", { body: { rules: { avoidLast: 2 } } })).rejects.toThrow(/^avoidLast/);
  expect(await agent.call("GET …")).toMatchObject({
    rules: { avoidLast: 0 },
    activityTypes: [{ floor: null }, { floor: null }],
  });
});

test("an agent with one type is never stranded", async () => {
  const { claimAll } = await gatedAgent({ activityTypes: typesOf("only"), rules: { maxStreak: 1 } });
  expect(await claimAll("only", "only")).toEqual([true, true]);
});

test("directions come round least recently used first, and an agent removes only its own", async () => {
  const { agent, own, client } = await gatedAgent({ rules: { maxStreak: 9 } });
  const given = await agent.call("POST …/directions", { body: { type: "build", text: "first" } });
  const kept = await client.addDirection({ type: "build", text: "second" });
  const taken = [];
  for (let wake = 0; wake < 3; wake++)
    taken.push((await own.call("POST …/claims", { body: { type: "build" } })).direction?.text);
  expect(taken).toEqual(["first", "second", "first"]);
  await expect(own.call("DELETE …/directions/{id}", { id: given.id })).rejects.toMatchObject({ status: 403 });
  await own.call("DELETE …/directions/{id}", { id: kept.id });
  expect((await client.briefing()).directions.map(({ text }) => text)).toEqual(["first"]);
});

test("a claimed type that disagrees with the inferred one is flagged", async () => {
  const { agent, client } = await gatedAgent();
  await agent.call("PUT …/type-rules", {
    body: { rules: [{ type: "explore", field: "summary", words: ["read"], minShare: 0 }] },
  });
  await client.claim({ id: "wake", type: "build" });
  await client.finish("wake", { summary: "Read all day" });
  expect((await agent.call("GET …/claims")).decisions[0]?.looksLike?.key).toBe("explore");
  expect((await agent.call("GET …/gate")).mismatches).toMatchObject([{ id: "wake", type: { key: "build" } }]);
});

test("a backtest counts what other rules would have refused, and saves nothing", async () => {
  const { agent } = await gatedAgent();
  await agent.sessions(lately([...RUT, ...RUT, "build", "build"]));
  const tried = (rules = {}) => agent.call("POST …/gate/backtest", { body: { rules } });
  expect(await tried()).toMatchObject({ sessions: 8, refused: 3, byRule: { "max-streak": 3 } });
  expect((await tried({ maxStreak: 1 })).refused).toBe(6);
  expect((await tried({ avoidLast: 3 })).conflict).toMatch(/avoidLast/);
  expect((await agent.call("GET …")).rules.maxStreak).toBe(3);
});
