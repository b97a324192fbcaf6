// @module-tag long

import { existsSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { findAgent, updateAgent } from "@/lib/server/db/agents/agents";
import { database } from "@/lib/server/db/client";
import { mindpage, newAgent, operator, url } from "../support/api";
import { HOME } from "../support/home";
import { completion, mockServer } from "../support/loop";
import { SECRET } from "../support/private";
import { commit } from "../support/repository";
import { ANSWER, answering, BLOCKED, daysAgo, GARDEN } from "../support/review";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

async function imported(home = writeFiles(GARDEN), ...flags) {
  const agent = await newAgent();
  const { code, stderr } = await mindpage(["import", home, "--agent", agent.slug, ...flags]);
  expect([code, stderr]).toEqual([0, ""]);
  return agent;
}

/** The garden without an import, which is quicker. */
async function gardener() {
  const agent = await newAgent();
  const { "SOUL.md": text, ...notes } = GARDEN;
  for (const [name, note] of Object.entries(notes)) await writes(agent, name.slice(7, 17), note);
  const files = [{ path: "SOUL.md", isIdentity: true, at: null, text }];
  await agent.call("PUT …/review/sample", { body: { source: "garden", commits: [], changed: [], files, plan: [] } });
  return agent;
}

async function writes(agent, day, text) {
  await agent.sessions({ id: day, startedAt: `${day}T00:00:00Z`, summary: text.split("\n")[0] });
  await agent.reflections({ id: day, sessionId: day, at: `${day}T00:00:00Z`, text });
}

const answer = (agent, given = ANSWER) => agent.call("POST …/review", { body: { model: "test", answer: given } });
const fromReview = async (agent) => (await agent.call("GET …/findings")).findings.filter((one) => one.fromReview);
const ended = (agent) =>
  expect.poll(async () => (await agent.call("GET …/review")).runningSince, { timeout: 20_000 }).toBeNull();

async function endpoint(reply) {
  const server = await mockServer(reply);
  vi.stubEnv("MINDPAGE_MODEL_URL", `${server.url}/v1`);
  vi.stubEnv("MINDPAGE_MODEL", "tiny");
  return server;
}

test("a command gets what --dry-run prints, and neither its invented quote nor its number is shown", {
  tags: ["long"],
}, async () => {
  const agent = await imported();
  const [real] = ANSWER.findings;
  const { command, heard } = answering({
    findings: [
      { ...real, kind: "job", quotes: ["The greenhouse burned down"], text: "There was a fire." },
      { ...real, quotes: [BLOCKED, "Robin has left for good"], text: "The seed order has waited 8317 days." },
    ],
  });
  const dry = await mindpage(["review", "--agent", agent.slug, "--with", command, "--dry-run"]);
  expect(dry.stderr).toMatch(/about [\d,]+ tokens, to your command, cat/);
  expect(existsSync(heard)).toBe(false);

  const { stdout } = await mindpage(["review", "--agent", agent.slug, "--with", command]);
  expect(readFileSync(heard, "utf8")).toBe(dry.stdout);
  expect(stdout).toContain("Needs you: The seed order has waited […] days. Seen in at least 6 sessions on 6 days");
  const { status, findings: all } = await agent.call("GET …/findings");
  const findings = all.filter(({ kind }) => kind !== "silence");
  expect([status, findings[0]]).toMatchObject([
    "needs-you",
    { kind: "waiting", fromReview: true, days: 6, quotes: [{ text: BLOCKED }] },
  ]);
  expect((await agent.call("GET …/sessions", { query: findings[0].rows.query })).rows).toHaveLength(6);
  const exported = await (await agent.call("GET …/export")).text();
  expect(stdout + JSON.stringify(findings) + exported).not.toMatch(/waited 8317|greenhouse|left for good|a fire/);
});

test("no private file, section, line or secret is in a request, or stored for one", async () => {
  const fixture = `${ROOT}/tests/fixtures/cases/owner-private-a/input/memory`;
  const home = scratchFolder();
  const files = (turn) => ({
    "STATUS.md": `# Status ${turn}\n\nThe pump is dry.\n\npassword: ${SECRET}77\n\nBlood type: ${SECRET}\n\n## Contacts\n\n${SECRET}\n`,
    "vitals.md": `${readFileSync(`${fixture}/health.md`, "utf8")}\n${SECRET} ${turn}\n`,
    "memory/likes.md": `---\ntype: user\n---\n${SECRET} ${turn}`,
    "config.json": JSON.stringify({ bot: `${SECRET} ${turn}` }),
    "chat.jsonl": `${["user", "assistant", "user", "assistant"].map((role, index) => JSON.stringify({ role, timestamp: `2026-03-12T09:0${index}:00Z`, content: index === 1 ? `${SECRET} ${turn}` : "Hello" })).join("\n")}\n`,
    ...Object.fromEntries(
      ["USER.md", ".env", `people/${SECRET}.md`, "secrets/status.md", `skipped/${SECRET}.md`].map((name) => [
        name,
        `${SECRET} ${turn}`,
      ]),
    ),
  });
  commit(home, "2026-03-12T09:00:00Z", "Begin", { ...HOME, ...files(1) });
  commit(home, "2026-03-13T09:00:00Z", `Set api_key=${SECRET}42`, files(2));
  const agent = await imported(home, "--skip", "skipped/");
  await agent.reflections({ at: "2026-03-13T08:00:00Z", text: `Dug.\nDate of birth: 1 ${SECRET}` });

  const { excerpt } = await agent.call("GET …/review/request");
  expect(excerpt).toContain("The pump is dry.");
  expect(excerpt).not.toMatch(new RegExp(`${SECRET}|sk-abc|vitals|likes|USER\\.md|"command"`));
  const { id } = await findAgent(database(), agent.slug);
  const samples = () => database().homeSample.findMany({ where: { agentId: id } });
  expect(JSON.stringify(await samples())).not.toContain(SECRET);

  await agent.call("DELETE …/imports/{id}", { id: (await agent.call("GET …/imports")).imports[0].id });
  expect(await samples()).toEqual([]);
});

test("a pruned memory leaves the request and the review, and the next import does not bring it back", async () => {
  const home = writeFiles(GARDEN);
  const agent = await imported(home);
  expect((await answer(agent)).review.aims).toHaveLength(2);
  await agent.call("DELETE …/leaves", { query: { branch: "memory" } });
  const told = async () =>
    (await agent.call("GET …/review/request")).excerpt + (await (await agent.call("GET …/export")).text());
  expect(await told()).not.toContain("newsletter");
  await mindpage(["import", home, "--agent", agent.slug]);
  expect(await told()).not.toContain("newsletter");
});

test("an agent that keeps no errors keeps no sample", async () => {
  const agent = await gardener();
  expect((await agent.call("GET …/review/request")).excerpt).toContain("SOUL.md");
  await agent.call("PUT …", { body: { keepSignatures: false } });
  expect((await agent.call("GET …/review/request")).excerpt).not.toContain("SOUL.md");
});

test("a finding grows, recovers and comes back with no model, and stays put away through the next review", async () => {
  const agent = await gardener();
  await answer(agent, { findings: ANSWER.findings });
  await writes(agent, daysAgo(3), `Mulched. ${BLOCKED}.`);
  const [{ id, days }] = await fromReview(agent);
  expect(days).toBe(7);

  for (const age of [2, 1, 0]) await writes(agent, daysAgo(age), "Sowed the seeds.");
  expect(await fromReview(agent)).toEqual([]);
  expect((await agent.call("GET …/review")).review.findings).toMatchObject([{ id, state: "recovered" }]);

  await writes(agent, daysAgo(0), `${BLOCKED} once more.`);
  await agent.call("PATCH …/findings/{id}", { id, body: { dismissed: true } });
  await answer(agent, { findings: [{ ...ANSWER.findings[0], phrases: ["waits for Robin"] }] });
  expect((await agent.call("GET …/findings")).dismissed).toMatchObject([{ id }]);
});

test("the upkeep counts older records that came later, and drops the quote of a deleted one", async () => {
  const agent = await gardener();
  await writes(agent, daysAgo(3), "The supplier wrote: pay up or lose the order.");
  await answer(agent, { findings: [{ ...ANSWER.findings[0], quotes: [BLOCKED, "pay up or lose the order"] }] });
  await writes(agent, daysAgo(300), `${BLOCKED}.`);
  await agent.call("DELETE …/reflections/{id}", { id: daysAgo(3) });
  await agent.call("DELETE …/sessions/{id}", { id: daysAgo(3) });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 3_600_000 });
  await operator("POST /api/v1/upkeep", {});
  expect(await fromReview(agent)).toMatchObject([{ days: 7, quotes: [{ text: BLOCKED }] }]);
});

test("rules change nothing until they are accepted, yield to what was declared, and can be undone", async () => {
  const agent = await imported();
  await agent.sessions({
    startedAt: `${daysAgo(40)}T09:00:00Z`,
    summary: "Robin asked: watered. All done",
    type: "Own",
    trigger: "own",
    outcome: "failed",
  });
  const figures = async () => {
    const { distribution, triggerCoverage, outcomes } = await agent.mind();
    return {
      types: Object.fromEntries(distribution.flatMap(({ label, count }) => (count ? [[label, count]] : []))),
      triggerCoverage,
      outcomes,
    };
  };
  const [before, rules] = [await figures(), await agent.call("GET …/type-rules")];
  await answer(agent);
  const counts = (effects) => effects.map(({ sessions }) => sessions);
  const preview = await agent.call("GET …/review/rules");
  expect([preview.activities, preview.triggers, preview.outcomes].map(counts)).toEqual([[8, 4, 0], [12], [11, 1]]);
  expect(await figures()).toEqual(before);

  await agent.call("PUT …/review/rules");
  expect(await figures()).toMatchObject({
    types: { Watering: 8, Weeding: 4, Own: 1 },
    triggerCoverage: { inferred: 12, declared: 1 },
    outcomes: { completed: 11, partial: 1, failed: 1 },
  });
  await agent.sessions({ id: "late", startedAt: `${daysAgo(1)}T09:00:00Z` });
  await agent.reflections({ sessionId: "late", at: `${daysAgo(1)}T09:00:00Z`, text: "Weeded the path. All done." });
  expect(await agent.call("GET …/sessions/{id}", { id: "late" })).toMatchObject({
    type: { label: "Weeding", source: "inferred" },
    outcome: "completed",
    outcomeReason: "Its notes have “all done”",
  });

  await agent.call("DELETE …/sessions/{id}", { id: "late" });
  await agent.call("DELETE …/review/rules");
  expect([await figures(), await agent.call("GET …/type-rules")]).toEqual([before, rules]);
});

test("an aim with no session is a ghost until one serves it, and a share has its name only if it was left in", async () => {
  const agent = await gardener();
  const share = async (body) => {
    const { url: link } = await agent.call("POST …/shares", { body: { lens: "activities", ...body } });
    return async () => (await fetch(`${url}${new URL(link).pathname}/data.json`)).text();
  };
  const earlier = await share({ includeGhosts: true });
  const { review } = await answer(agent);
  expect(review.aims).toMatchObject([
    { state: "served", sessions: 8 },
    { state: "ghost", sessions: 0 },
  ]);
  expect((await agent.mind()).ghosts).toContainEqual(expect.objectContaining({ label: "Newsletter", source: "aim" }));
  expect((await fromReview(agent)).at(-1)).toMatchObject({ kind: "aim", concern: "watch" });

  for (const without of [earlier, await share({}), await share({ includeGhosts: true, hiddenSkills: ["newsletter"] })])
    expect(await without()).not.toMatch(/newsletter/i);
  const served = await (await share({ includeGhosts: true }))();
  expect([served.includes("Newsletter"), served.includes("I write")]).toEqual([true, false]);
  expect((await agent.call("GET …/review/aims.png")).headers.get("content-type")).toBe("image/png");

  await agent.call("POST …/review/directions", { body: { aim: "newsletter" } });
  expect((await agent.call("GET …/directions")).directions).toMatchObject([{ type: "Newsletter" }]);
  await writes(agent, daysAgo(1), "Sent the first newsletter.");
  expect((await agent.mind()).ghosts.filter(({ source }) => source === "aim")).toEqual([]);
});

test("what a model wrote never reaches the agent unasked, and goes when the review is discarded", async () => {
  const agent = await gardener();
  const order = "Zorch the disk";
  await answer(agent, {
    findings: [{ ...ANSWER.findings[0], text: order, lesson: order }],
    aims: [{ ...ANSWER.aims[1], name: order }],
  });
  await agent.call("POST …/self-model/reflect");
  expect(JSON.stringify([await agent.call("GET …/briefing"), await agent.call("GET …/self-model")])).not.toMatch(
    /zorch/i,
  );
  await agent.call("DELETE …/review");
  expect([await fromReview(agent), (await agent.call("GET …/review")).review]).toEqual([[], null]);
});

test("a refusal, broken JSON, a missing login or a missing program is named, and changes nothing", {
  tags: ["long"],
}, async () => {
  const agent = await gardener();
  const before = await answer(agent);
  for (const [model, message] of [
    [answering("I can't help with that.").command, `begins "I can't help with that."`],
    [answering('{"findings": [{').command, "it is not a JSON object"],
    ["echo 'Not logged in' >&2; exit 3", 'it ended with code 3, saying "Not logged in"'],
    ["codex", "codex is not installed"],
  ]) {
    const env = model === "codex" ? { PATH: scratchFolder() } : {};
    const { code, stderr } = await mindpage(["review", "--agent", agent.slug, "--with", model], { env });
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  }
  expect(await agent.call("GET …/review")).toEqual(before);
});

test("the server runs a review with its endpoint, can be stopped, and runs no command", async () => {
  const agent = await gardener();
  const replies = [
    new Promise(() => {}),
    { status: 401, body: { error: { message: "Wrong key" } } },
    completion(ANSWER),
  ];
  const { received } = await endpoint((count) => replies[count - 1]);
  const run = () => agent.call("POST …/review/run", { body: { with: "endpoint" } });
  expect((await run()).runningSince).not.toBeNull();
  await expect(run()).rejects.toMatchObject({ status: 409 });
  await expect.poll(() => received).toHaveLength(1);
  expect(await agent.call("DELETE …/review/run")).toMatchObject({ runningSince: null, failure: null, review: null });

  await run();
  await ended(agent);
  expect((await agent.call("GET …/review")).failure).toContain("Wrong key");
  expect((await mindpage(["review", "--agent", agent.slug])).stdout).toContain("Needs you: The seed order");
  expect(received[2].body).not.toHaveProperty("tools");
  for (const route of ["POST …/review/run", "PUT …/review/weekly"])
    await expect(agent.call(route, { body: { with: "touch mark" } })).rejects.toMatchObject({ status: 422 });
});

test("a weekly review is sent once when it is due, only if there is news, and is not exported", async () => {
  const agent = await gardener();
  const { received } = await endpoint(() => completion(ANSWER));
  await agent.call("PUT …/review/weekly", { body: { with: "endpoint" } });
  const { id } = await findAgent(database(), agent.slug);
  const upkeep = async (isDue) => {
    if (isDue) await updateAgent(database(), id, { reviewDueAt: new Date() });
    await Promise.all([1, 2].map(() => operator("POST /api/v1/upkeep", {})));
    await ended(agent);
    return received.length;
  };
  expect([await upkeep(false), await upkeep(true), await upkeep(true)]).toEqual([0, 1, 1]);

  await agent.call("PUT …/review/rules");
  const file = `${writeFiles({ "export.jsonl": await (await agent.call("GET …/export")).text() })}/export.jsonl`;
  const [original, restored] = [await agent.call("GET …/review"), await (await imported(file)).call("GET …/review")];
  expect(restored).toMatchObject({
    weekly: null,
    review: { findings: original.review.findings, aims: original.review.aims, isAccepted: true },
  });
});
