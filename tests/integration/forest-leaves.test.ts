import { expect, test } from "vitest";
import { attemptsAt } from "../support/agent";
import { newAgent, withOwnKey } from "../support/api";
import { forestOf, OCTOPUS, TIDES } from "../support/forest";

test("the root depends on the leaves alone", async () => {
  const [one, other] = [forestOf(await newAgent()), forestOf(await newAgent())];
  await one.graft("tides", TIDES);
  const before = await one.root();
  await one.graft("octopus", OCTOPUS);
  await other.graft("octopus", { ...OCTOPUS, content: "A first draft." });
  await other.graft("tides", { ...TIDES, branch: " science / sea/" });
  expect(await other.root()).not.toBe(await one.root());

  expect(await other.graft("octopus", OCTOPUS)).toMatchObject({ created: 0, updated: 1 });
  expect(await other.graft("octopus", OCTOPUS)).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await other.root()).toBe(await one.root());
  await one.prune("octopus");
  expect(await one.root()).toBe(before);
});

test.each([
  [{ kind: "adjective" }, /kind: must be tool, verb or noun/],
  [{ content: undefined }, /content: is required for a noun/],
  [{ content: " \n" }, /content: is required for a noun/],
  [{ content: "x".repeat(100_001) }, /content: is longer than 100000/],
  [{ branch: "a/b/c/d/e/f/g/h/i" }, /branch: is deeper than 8/],
  [{ slug: "Not A Slug" }, /slug: must be/],
])("bad input is refused, and changes nothing (%#)", async (fault, message) => {
  const agent = await newAgent();
  const forest = forestOf(agent);
  await forest.graft("tides", TIDES);
  const root = await forest.root();
  const bad = { slug: "tides", ...TIDES, ...fault } as typeof TIDES & { slug: string };
  const refusal = { status: 422, message: expect.stringMatching(message) };

  await expect(forest.graft(bad.slug, bad)).rejects.toMatchObject(refusal);
  const leaves = [{ slug: "octopus", ...OCTOPUS }, bad];
  await expect(agent.call("POST …/leaves", { body: { leaves } })).rejects.toMatchObject(refusal);
  expect(await forest.root()).toBe(root);
});

test("an agent grafts new leaves, but never replaces or prunes one", async () => {
  const forest = forestOf(await withOwnKey(await newAgent()));
  await forest.graft("tides", TIDES);
  expect(await forest.graft("tides", TIDES)).toMatchObject({ unchanged: 1 });
  await expect(forest.graft("tides", OCTOPUS)).rejects.toMatchObject({ status: 403 });
  await expect(forest.prune("tides")).rejects.toMatchObject({ status: 403 });
  expect((await forest.ask("What causes tides?")).rung).toBe("leaf");
});

test("an agent that is drawn by its abilities adopts those, and a verb is graded by the ability of its name", async () => {
  const agent = await newAgent();
  await agent.attempts([
    ...attemptsAt("2026-03-02T09:00:00Z", 4, { skill: "Bash", program: "git commit", outcome: "ok" }),
    ...attemptsAt("2026-03-03T09:00:00Z", 3, { skill: "Bash", program: "pytest", outcome: "ok" }),
  ]);
  await forestOf(agent).graft("git", { kind: "verb", title: "Version control" });
  expect((await agent.call("GET …/forest")).adoptable).toEqual(["testing"]);
  await agent.call("POST …/forest/adoptions", { body: {} });
  const { leaves } = await agent.call("GET …/forest");
  expect(leaves.map(({ title, evidence }) => `${title}: ${evidence.ability} ${evidence.ok}`).sort()).toEqual([
    "Testing: testing 3",
    "Version control: version-control 4",
  ]);
});

test("observed skills are adopted once, and reach as far as their strength", async () => {
  const agent = await newAgent();
  await agent.attempts([
    ...attemptsAt("2026-03-02T09:00:00Z", 10, { skill: "mcp__git__commit", outcome: "ok" }),
    ...attemptsAt("2026-03-03T09:00:00Z", 20, { skill: "C++", outcome: "failed" }),
    ...attemptsAt("2026-03-04T09:00:00Z", 1, { skill: "C#", outcome: "ok" }),
  ]);
  expect(await agent.call("POST …/forest/adoptions", { body: {} })).toMatchObject({ created: 3 });
  expect(await agent.call("POST …/forest/adoptions", { body: {} })).toMatchObject({ created: 0, unchanged: 3 });

  const { leaves, adoptable } = await agent.call("GET …/forest");
  expect(adoptable).toEqual([]);
  expect(leaves).toMatchObject([
    { slug: "mcp-git-commit", kind: "verb", branch: "git", evidence: { strength: expect.closeTo(0.7225, 3) } },
    { slug: "c", skill: "C++" },
    { slug: "c-2", skill: "C#" },
  ]);
});

test("a leaf that meets a wish shows on it, and takes its ghost's place", async () => {
  const agent = await newAgent();
  await agent.reflections({ at: "2026-03-02T09:00:00Z", text: "I lack two things.", wishes: ["Tides", "Profiling"] });
  await forestOf(agent).graft("sea-1", TIDES);
  expect((await agent.call("GET …/forest/wishes")).met).toMatchObject([{ wishKey: "tides", leaf: "sea-1" }]);
  expect((await agent.call("GET …/forest")).wishes).toMatchObject([{ label: "Profiling" }]);
});
