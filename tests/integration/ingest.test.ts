import { expect, test } from "vitest";
import { LIMITS } from "@/lib/schema/limits";
import { attemptsAt, newSlug } from "../support/agent";
import { newAgent, OPERATOR_TOKEN, operator, url } from "../support/api";

const AT = "2026-12-07T09:30:00Z";

function post(agent, body, headers = {}) {
  return fetch(`${url}/api/v1/agents/${agent.slug}/sessions`, {
    method: "POST",
    headers: { authorization: `Bearer ${OPERATOR_TOKEN}`, ...headers },
    body,
    duplex: "half",
  });
}

test("a resend updates the fields sent, clears with null, and never adds a row", async () => {
  const agent = await newAgent();
  const first = { id: "s", startedAt: AT, type: "Build", project: "site", summary: "one" };
  expect(await agent.sessions(first)).toEqual({ created: 1, updated: 0, unchanged: 0, rejected: [] });
  expect(await agent.sessions([first, { id: "s", type: " BUILD " }])).toMatchObject({ created: 0, unchanged: 2 });
  expect(await agent.sessions({ id: "s", project: null, outcome: "completed" })).toMatchObject({ updated: 1 });
  expect((await agent.call("GET …/sessions")).rows).toMatchObject([
    { type: { label: "Build" }, project: null, summary: "one", outcome: "completed" },
  ]);
});

test("rows of one batch apply in order", async () => {
  const agent = await newAgent();
  expect(
    await agent.sessions([
      { id: 7, startedAt: AT },
      { id: "7", type: "write" },
    ]),
  ).toMatchObject({ created: 1, updated: 1 });
  expect((await agent.mind()).distribution).toMatchObject([{ type: "write", count: 1 }]);
});

test("identical rows without ids are separate events, yet the same batch again adds nothing", async () => {
  const agent = await newAgent();
  const row = { at: AT, skill: "bash", outcome: "ok" } as const;
  expect(await agent.attempts([row, row])).toMatchObject({ created: 2 });
  expect(await agent.attempts([row, { outcome: "ok", skill: "bash", at: AT, note: null }, row])).toMatchObject({
    created: 1,
    unchanged: 2,
  });
});

test("good rows are kept beside bad ones, each with its field and mend", async () => {
  const agent = await newAgent();
  const result = await agent.attempts([
    { at: AT, skill: "a", outcome: "ok" },
    { at: "2026-02-30T00:00:00Z", skill: "a", outcome: "ok" },
    { at: AT, skill: "a", outcome: "fine" },
    { at: AT, outcome: "ok" },
    { at: AT, skill: "a", outcome: "ok", note: "x".repeat(LIMITS.noteLength + 1) },
    { at: "1970-01-01T00:00:00Z", skill: "a", outcome: "ok" },
    null,
  ]);
  expect(result.created).toBe(1);
  expect(result.rejected.map(({ index, message }) => `${index} ${message}`)).toEqual([
    expect.stringMatching(/^1 at: .*not an ISO 8601 time/),
    expect.stringMatching(/^2 outcome: .*"ok"\|"failed"/),
    expect.stringMatching(/^3 skill: required/),
    expect.stringMatching(/^4 note: is longer than 4000/),
    expect.stringMatching(/^5 at: .*outside the years/),
    expect.stringMatching(/^6 .*expected object/),
  ]);
});

test("a batch of only bad rows is a 422 that adds no names", async () => {
  const agent = await newAgent();
  await expect(agent.sessions([{ type: "ghost" }])).rejects.toMatchObject({
    status: 422,
    body: { rejected: [{ index: 0 }] },
  });
  expect((await agent.mind()).distribution).toEqual([]);
  expect(await agent.sessions([])).toMatchObject({ created: 0 });
});

test("NUL, lone surrogates and names that objects inherit do not sink a batch", async () => {
  const agent = await newAgent();
  const row = {
    id: "a\0\ud800",
    at: AT,
    text: "x\0y\udc00",
    wishes: ["__proto__"],
    skills: [{ skill: "constructor", strength: 1 }],
  };
  expect(await agent.reflections(row)).toMatchObject({ created: 1 });
  expect(await agent.reflections(row)).toMatchObject({ unchanged: 1 });
  expect((await agent.call("GET …/reflections")).rows[0].text).toBe("xy\uFFFD");
  expect(await agent.mind()).toMatchObject({
    wishes: [{ wish: "__proto__" }],
    skills: [{ skill: "constructor", selfRating: 1, strength: null }],
  });
});

test("names match in any case or Unicode form, and the first spelling shows", async () => {
  const agent = await newAgent();
  await agent.attempts(["Café", "CAFE\u0301", " café "].map((skill) => ({ at: AT, skill, outcome: "ok" })));
  expect((await agent.mind()).skills).toMatchObject([{ skill: "Café", ok: 3 }]);
});

test("a time without an offset is in the agent's zone, and so are its weeks", async () => {
  const agent = await newAgent({ timeZone: "Asia/Tokyo" });
  await agent.sessions({ id: "s", startedAt: "2026-12-07T00:30:00" });
  expect((await agent.call("GET …/sessions/{id}", { id: "s" })).startedAt).toBe("2026-12-06T15:30:00.000Z");
  expect((await agent.call("GET …/snapshots")).snapshots).toMatchObject([{ week: "2026-W50" }]);
  await agent.call("PUT …", { body: { timeZone: "UTC" } });
  expect((await agent.call("GET …/snapshots")).snapshots).toMatchObject([{ week: "2026-W49" }]);
});

test("limits and broken bodies get a clear refusal", async () => {
  const agent = await newAgent();
  await expect(agent.attempts(attemptsAt(AT, LIMITS.batchRecords + 1, {}))).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining("at most 5000"),
  });
  expect(await (await post(agent, "{")).json()).toMatchObject({ error: { code: "bad_request" } });
  const oversized = " ".repeat(LIMITS.bodyBytes + 1);
  for (const body of [oversized, new Blob([oversized]).stream()]) {
    expect(await (await post(agent, body)).json()).toMatchObject({
      error: { code: "too_large", message: expect.stringContaining("32 MiB") },
    });
  }
});

test("bad settings are refused, and leave no agent behind", async () => {
  const put = (agent, body) => operator("PUT /api/v1/agents/{agent}", { agent, body });
  const slug = newSlug();
  await expect(put("Not A Slug", {})).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining("lower-case"),
  });
  await expect(put(slug, { timeZone: "Mars/Olympus" })).rejects.toThrow(/timeZone: must be an IANA/);
  await expect(put(slug, { effectiveFrom: "soon" })).rejects.toThrow(/effectiveFrom/);
  await expect(operator("GET /api/v1/agents/{agent}", { agent: slug })).rejects.toMatchObject({ status: 404 });
});
