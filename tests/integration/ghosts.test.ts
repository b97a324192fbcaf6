import { expect, test } from "vitest";
import { newAgent } from "../support/api";
import { servedBy } from "../support/names";

const on = (day, time = "09:00") => `2026-01-${String(day).padStart(2, "0")}T${time}:00Z`;
const miss = (at, kind, name, more = {}) => ({
  at,
  skill: "Bash",
  outcome: "failed",
  cause: "missing",
  missing: { kind, name },
  ...more,
});
const ghostsOf = async (agent, query = {}) => (await agent.call("GET …/mind", { query })).ghosts;
const spokesOf = async (agent) => (await agent.call("GET …/overview", { query: { period: "all" } })).portrait.spokes;

test("a missing program is a ghost with its evidence, and fills in when it first works", async () => {
  const agent = await newAgent();
  await agent.attempts([miss(on(5), "program", "jq"), miss(on(6), "program", "jq"), miss(on(6), "program", "tree")]);
  const [jq, tree] = await ghostsOf(agent);
  expect([jq, tree]).toMatchObject([
    { label: "jq", source: "program", count: 2, days: 2, workedAt: null },
    { label: "tree" },
  ]);
  expect((await agent.call("GET …/attempts", { query: jq.rows.query })).total).toBe(2);
  expect((await spokesOf(agent)).find(({ key }) => key === "jq")).toMatchObject({
    strength: null,
    wish: { state: "wished", inferred: { source: "program", count: 2 } },
  });

  await agent.attempts({ at: on(8), skill: "Bash", program: "jq", outcome: "ok" });
  expect((await spokesOf(agent)).find(({ key }) => key === "jq")).toMatchObject({ ok: 1, wish: { state: "acquired" } });
  expect(await ghostsOf(agent, { to: on(7) })).toMatchObject([{ key: "jq", workedAt: null }, { key: "tree" }]);
});

test("what had worked before is no ghost, and only the five strongest are", async () => {
  const agent = await newAgent();
  await agent.attempts([
    { at: on(1), skill: "Bash", program: "git status", outcome: "ok" },
    ...[2, 3, 4].map((day) => miss(on(day), "program", "git")),
    ...[2, 3].map((day) => ({ at: on(day), skill: "Browser", outcome: "failed", note: "no such tool" })),
    ...[1, 2, 3, 4, 5, 6].map((day) => miss(on(day), "subagent", `helper${day}`)),
  ]);
  expect((await ghostsOf(agent)).map(({ label }) => label)).toEqual([
    "Browser",
    "helper6",
    "helper5",
    "helper4",
    "helper3",
  ]);
  expect((await spokesOf(agent)).filter(({ key }) => key === "browser")).toMatchObject([{ strength: null }]);
});

test("a module fills in once it is installed and the program works", async () => {
  const agent = await newAgent();
  const call = (time, program, sessionId) => ({ at: on(5, time), skill: "Bash", outcome: "ok", program, sessionId });
  await agent.attempts([
    miss(on(5), "module", "yaml", { program: "python", sessionId: "a" }),
    call("09:01", "pip install", "a"),
    call("09:02", "python", "a"),
    miss(on(5), "module", "torch", { program: "python", sessionId: "b" }),
    call("09:02", "python", "b"),
  ]);
  expect(await ghostsOf(agent)).toMatchObject([
    { key: "torch", workedAt: null },
    { key: "yaml", workedAt: "2026-01-05T00:00:00.000Z" },
  ]);
});

test("a returning promise is a ghost that opens exactly its entries, until it is dismissed", async () => {
  const agent = await newAgent();
  await agent.reflections([
    ...[5, 6, 7, 8].map((day) => ({ id: `p${day}`, at: on(day), text: "Tidied up. Next: permission prompts." })),
    { at: on(9), text: "A permission error stopped me. Next: the changelog." },
  ]);
  const [ghost, ...others] = await ghostsOf(agent);
  expect([ghost, others]).toMatchObject([{ label: "Permission prompts", source: "promise", count: 4 }, []]);
  const { rows } = await agent.call("GET …/reflections", { query: ghost.rows.query });
  expect(rows.map(({ id }) => id)).toEqual(["p8", "p7", "p6", "p5"]);
  await agent.call("PATCH …/names", { body: { kind: "wish", key: ghost.key, archived: true } });
  expect(await ghostsOf(agent)).toEqual([]);
});

test("a promise that was not made for eight weeks is no ghost, even over all time", async () => {
  const agent = await newAgent();
  await agent.reflections([5, 6, 7, 8].map((day) => ({ at: on(day), text: "Tidied up. Next: permission prompts." })));
  expect(await ghostsOf(agent)).toHaveLength(1);
  await agent.reflections({ at: "2026-04-01T09:00:00Z", text: "Wrote the changelog." });
  expect(await ghostsOf(agent)).toEqual([]);
});

test("a share link shows no ghost unasked, live or pinned", async () => {
  const agent = await newAgent();
  await agent.attempts([miss(on(5), "program", "secretcli"), miss(on(5), "program", "filled")]);
  await agent.attempts({ at: on(6), skill: "Bash", program: "filled", outcome: "ok" });
  const { id } = await agent.call("POST …/pins", { body: { label: "p", period: "all" } });
  const labels = async (body) =>
    (await servedBy(await agent.call("POST …/shares", { body: { lens: "tools", ...body } }))).portrait.spokes.map(
      ({ label }) => label,
    );
  for (const snapshot of [null, `pin:${id}`]) {
    expect(await labels({ snapshot })).toEqual(["Bash"]);
    expect(await labels({ snapshot, includeGhosts: true })).toEqual(["Bash", "secretcli", "filled"]);
    expect(await labels({ snapshot, includeGhosts: true, hiddenSkills: ["SecretCLI", "filled"] })).toEqual(["Bash"]);
    for (const lens of ["tools", "abilities"])
      expect(await labels({ snapshot, lens, includeGhosts: true, hiddenSkills: ["Bash"] })).toEqual([]);
    expect(await labels({ snapshot, includeGhosts: true, hideWishes: true })).toEqual(["Bash"]);
  }
});

test("a ghost that is made a wish keeps its evidence, and stays met", async () => {
  const agent = await newAgent();
  await agent.attempts([miss(on(5), "program", "jq"), miss(on(6), "program", "jq")]);
  await agent.attempts({ at: on(8), skill: "Bash", program: "jq", outcome: "ok" });
  await agent.call("POST …/wishes", { body: { wish: "jq" } });
  expect(await agent.mind()).toMatchObject({
    ghosts: [],
    wishes: [{ state: "acquired", wishedAt: "2026-01-05T09:00:00.000Z", ghost: { source: "program", count: 2 } }],
  });
});
