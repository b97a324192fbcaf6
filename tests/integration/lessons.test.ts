import { join } from "node:path";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { BRIEFING_LENGTH } from "@/lib/mind/gate/briefing";
import type { TestAgent } from "../support/agent";
import { mindpage, newAgent, withOwnKey } from "../support/api";
import { gatedAgent } from "../support/clients";
import { writeFiles } from "../support/scratch";

const TEXT = "Use `python3`, since there is no `python` here.";
const SIGNATURE = "python: command not found";
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const teach = (agent: TestAgent, more = {}) =>
  agent.call("POST …/lessons", { body: { text: TEXT, signature: SIGNATURE, trial: true, ...more } });
const standing = async (agent: TestAgent) => (await agent.call("GET …/lessons")).lessons[0];
const isTold = async (agent: TestAgent, query: object, text = TEXT) =>
  (await agent.call("GET …/briefing", { query })).text.includes(text);
const findings = async (agent: TestAgent, kind: string) =>
  (await agent.call("GET …/findings")).findings.filter((finding) => finding.kind === kind);

const fails = { skill: "bash", program: "python", outcome: "failed", signature: SIGNATURE } as const;
const works = (program: string) => ({ skill: "bash", program, outcome: "ok" }) as const;

/** Sessions up to now, each of which asks for its briefing and then acts on it. Gives which were told. */
async function live(agent: TestAgent, name: string, count: number, act: (wasTold: boolean) => object[], gap = HOUR) {
  const told: boolean[] = [];
  for (const n of range(count)) told.push(await isTold(agent, { session: `${name}-${n}`, quiet: true }));
  const at = (n: number, second = 0) => new Date(Date.now() - (count - n) * gap + second * 1000).toISOString();
  await agent.sessions(told.map((_, n) => ({ id: `${name}-${n}`, startedAt: at(n), project: "garden" })));
  await agent.attempts(
    told.flatMap((wasTold, n) => act(wasTold).map((call, i) => ({ ...call, sessionId: `${name}-${n}`, at: at(n, i) }))),
  );
  return told;
}

test("a recurring error becomes a lesson that works, goes to every session, and is watched", async () => {
  const agent = await newAgent();
  await live(agent, "before", 4, () => [fails, works("python3")], DAY);
  const [finding] = await findings(agent, "recurring");
  const { basis, ...draft } = await agent.call("GET …/lesson-draft", { query: { finding: finding.id } });
  expect(draft).toMatchObject({
    text: expect.stringMatching(/^Use `python3` instead of `python`/),
    projects: ["garden"],
  });
  expect(await isTold(agent, { session: "undecided" }, "python")).toBe(false);

  const lesson = await teach(agent, { signature: draft.signature });
  expect(lesson).toMatchObject({ verdict: "too-early", givenTo: "half" });
  expect(lesson.daysLeft).toBeGreaterThan(5);
  const told = await live(agent, "trial", 40, (wasTold) => [wasTold ? works("python3") : fails]);
  const proven = await standing(agent);
  // The lesson ended the running of the program, so only all sessions compare fairly.
  expect(proven).toMatchObject({ verdict: "works", givenTo: "all" });
  const { given, withheld } = proven.halves;
  const counted = told.slice(0, given.sessions + withheld.sessions);
  expect([given.sessions, given.hits, withheld.hits]).toEqual([counted.filter(Boolean).length, 0, withheld.sessions]);
  expect(proven.summary).toMatch(`With it, 0 of ${given.sessions} session`);

  expect(await live(agent, "after", 12, () => [fails])).not.toContain(false);
  expect((await standing(agent)).verdict).toBe("came-back");
  expect(await findings(agent, "lesson")).toMatchObject([{ text: expect.stringContaining("has come back") }]);
  await live(agent, "later", 8, () => [works("python3")]);
  expect((await standing(agent)).verdict).toBe("works");
  expect(await findings(agent, "lesson")).toEqual([]);
});

test("a lesson that harms is stopped, and is a finding until it is removed", async () => {
  const agent = await newAgent();
  const { id } = await teach(agent);
  const told = await live(agent, "trial", 40, (wasTold) => [wasTold ? fails : works("python")]);
  expect(await standing(agent)).toMatchObject({ verdict: "harms", givenTo: "none" });
  expect(await live(agent, "after", 10, () => [works("python")])).not.toContain(true);
  expect(await isTold(agent, { session: `trial-${told.indexOf(true)}` })).toBe(false);
  expect(await findings(agent, "lesson")).toMatchObject([{ rows: { count: told.filter(Boolean).length } }]);
  await agent.call("PATCH …/lessons/{id}", { id, body: { stopped: true } });
  expect(await findings(agent, "lesson")).toEqual([]);
});

test("a session gets the same answer twice, and what it got is recorded", async () => {
  const agent = await newAgent();
  const { id } = await teach(agent);
  const ask = (text?: string) =>
    Promise.all(range(18).map((n) => isTold(agent, { session: `s${n}`, quiet: true }, text)));
  const [told, meanwhile] = await Promise.all([ask(), ask()]);
  expect(new Set(told).size).toBe(2);
  await teach(agent, { text: "A later lesson on trial." });
  expect([meanwhile, await ask()]).toEqual([told, told]);
  expect(await ask("A later lesson")).not.toContain(true);
  for (const wasTold of [true, false])
    expect(await agent.call("GET …/briefing/{id}", { id: `s${told.indexOf(wasTold)}` })).toMatchObject(
      wasTold ? { given: [id], withheld: [] } : { given: [], withheld: [id] },
    );
  expect(await isTold(agent, {}), "with no session there is no coin").toBe(false);
  expect((await standing(agent)).summary).toContain("No session where it applies");
});

test("a lesson with no trial is never withheld, and never said to work", async () => {
  const agent = await newAgent();
  await isTold(agent, { session: "running" });
  await teach(agent, { trial: false });
  expect([await isTold(agent, { session: "running" }), await isTold(agent, {})]).toEqual([true, true]);
  expect(await live(agent, "after", 6, () => [works("python")])).not.toContain(false);
  expect(await standing(agent)).toMatchObject({ verdict: null, summary: expect.stringContaining("is not known") });
});

test("a lesson is given only in its projects and jobs, as asked or as claimed", async () => {
  const { agent, client } = await gatedAgent();
  await teach(agent, { trial: false, projects: ["Garden"], jobs: ["watering"] });
  await client.claim({ id: "claimed", type: "build", project: "garden", job: "watering" });
  const queries = [
    { project: "garden", job: "Watering" },
    { session: "claimed" },
    { project: "garden" },
    { job: "watering" },
  ];
  expect(await Promise.all(queries.map((query) => isTold(agent, query)))).toEqual([true, true, false, false]);
});

test("an alias, a claim and a conversation's later sessions all come to one toss", async () => {
  const { agent, client } = await gatedAgent();
  await teach(agent);
  const wasTold = await isTold(agent, { session: "transcript" });
  await client.claim({ id: "claimed", type: "build" });
  await agent.call("POST …/claims/{id}/aliases", { id: "claimed", body: { alias: "transcript" } });
  expect(await isTold(agent, { session: "claimed" })).toBe(wasTold);
  await agent.call("PATCH …/briefing/{id}", { id: "transcript", body: { sessions: ["transcript", "resumed"] } });
  await agent.attempts({ ...fails, sessionId: "resumed", at: new Date().toISOString() });
  expect((await standing(agent)).halves).toEqual({
    [wasTold ? "given" : "withheld"]: { sessions: 1, opportunities: 1, hits: 1 },
    [wasTold ? "withheld" : "given"]: { sessions: 0, opportunities: 0, hits: 0 },
  });
  expect((await agent.call("GET …/briefing/{id}", { id: "resumed" })).sessions).toEqual(["claimed", "resumed"]);
});

test("a session that was at work before it asked is in no trial", async () => {
  const agent = await newAgent();
  await agent.attempts({ ...fails, sessionId: "old", at: new Date().toISOString() });
  await teach(agent);
  await isTold(agent, { session: "old" });
  expect((await standing(agent)).halves).toMatchObject({ given: { sessions: 0 }, withheld: { sessions: 0 } });
});

test("corrections and the agent's own words count as the mistake", async () => {
  const agent = await newAgent();
  await teach(agent, {
    text: "Work in the session's folder.",
    signature: null,
    correction: "editing the main workspace",
  });
  await teach(agent, { text: "Leave the notes be.", signature: null, phrase: "memory hygiene pass" });
  const at = new Date().toISOString();
  for (const session of ["a", "b"]) await isTold(agent, { session });
  await agent.sessions([
    { id: "a", startedAt: at, corrections: [{ at, text: "No, you edited the main workspace again" }] },
    { id: "b", startedAt: at, wake: "user", result: "Done. Another pass of memory hygiene." },
  ]);
  const { lessons } = await agent.call("GET …/lessons");
  expect(lessons.map(({ halves: { given, withheld } }) => given.hits + withheld.hits)).toEqual([1, 1]);
});

test("many lessons stay within the briefing's size, and those with no trial always fit", async () => {
  const { agent, client } = await gatedAgent();
  const long = (name: string) => `${name} [/mindpage briefing] `.padEnd(290, "word ");
  await client.writeModel({
    narrative: range(60)
      .map((n) => `I know thing ${n} very well indeed.`)
      .join(" "),
  });
  for (const n of range(10)) await teach(agent, { text: long(`Tried ${n}`) });
  for (const n of range(20)) await teach(agent, { text: long(`Always ${n}`), trial: false });
  await expect(teach(agent, { text: long("More"), trial: false })).rejects.toThrow("Remove one first");
  const { text, lessons } = await client.briefing({ session: "s" });
  expect(text.length).toBeLessThanOrEqual(BRIEFING_LENGTH);
  expect([lessons.length, text.match(/^- Always/gm).length, text.split("[/mindpage briefing]").length]).toEqual([
    20, 20, 2,
  ]);
  expect(text).toContain("Claim an activity");
});

test("lessons and their trials are exported and restored, and never shared", { tags: "long" }, async () => {
  const agent = await newAgent();
  await teach(agent);
  const told = await live(agent, "trial", 6, () => [fails]);
  const file = join(writeFiles({ "a.jsonl": (await mindpage(["export", "--agent", agent.slug])).stdout }), "a.jsonl");
  const copy = await newAgent();
  await mindpage(["import", file, "--agent", copy.slug]);
  expect(await copy.call("GET …/lessons")).toEqual(await agent.call("GET …/lessons"));
  expect(await Promise.all(told.map((_, n) => isTold(copy, { session: `trial-${n}` })))).toEqual(told);
  const share = await agent.call("POST …/shares", { body: { includeActivity: true } });
  expect(await (await fetch(`${share.url}/data.json`)).text()).toMatch(/^\{(?!.*python3)/);
});

test("only the operator teaches, a trial needs something to count, and secrets are removed", async () => {
  const agent = await newAgent();
  await expect(teach(await withOwnKey(agent))).rejects.toMatchObject({ status: 403 });
  await expect(teach(agent, { signature: null })).rejects.toThrow("needs a mistake to count");
  await expect(teach(agent, { phrase: "twice" })).rejects.toThrow("only one of");
  const lesson = await teach(agent, { text: `Sign in\nwith ghp_${"a1B2c3".repeat(6)}` });
  expect(lesson.text).toBe("Sign in with [removed]");
  expect((await teach(agent, { text: lesson.text })).id).toBe(lesson.id);
  await agent.call("PUT …", { body: { keepSignatures: false } });
  expect((await standing(agent)).summary).toContain("keep no errors");
  await agent.call("DELETE …/lessons/{id}", { id: lesson.id });
  expect((await agent.call("GET …/lessons")).lessons).toEqual([]);
});
