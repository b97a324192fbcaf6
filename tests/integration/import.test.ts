// @module-tag long

import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { mindpage, newAgent, withOwnKey } from "../support/api";
import { writeFiles } from "../support/scratch";
import { jsonLines } from "../unit/importers/reading";
import { claude, codex, minute, uuid } from "../unit/importers/transcripts";
import { importingAgent } from "./import-support";

const FILE = `${uuid("a")}.jsonl`;
const OPENING = jsonLines(
  claude.prompt(0, "Mend the fence"),
  claude.call(1, "t1", "Edit"),
  claude.result(2, "t1"),
  claude.call(3, "t2", "Edit"),
);
const CSV = "time,type\n2026-03-13 09:00,Build\n2026-03-13 09:00,Build\n";

const rowsOf = async (agent, kind) => (await agent.call(`GET …/${kind}`)).rows;

describe("a transcript", () => {
  test("makes its agent, with a preset, and shows as a source", async () => {
    const agent = importingAgent();
    const folder = writeFiles({ [FILE]: OPENING, "settings.json": '{"date":"2026-03-13"}' });
    const { code, stdout } = await agent.run(folder);

    expect(code).toBe(0);
    expect(/imports undo \S+ (.*)/.exec(stdout)?.[1]).toBe(agent.flags.join(" "));
    expect(stdout).toMatch(/Read 1 session and 2 calls.*\n3 created.*\nPassed over .*settings\.json/);
    expect(await rowsOf(agent, "sessions")).toMatchObject([
      { id: uuid("a"), type: { source: "inferred" }, trigger: { source: "inferred" } },
    ]);
    expect((await agent.call("GET …/sources")).sources).toMatchObject([{ name: folder, format: "claude-code" }]);
  });

  test("gets its preset though a self-test named a type before it", async () => {
    const agent = importingAgent();
    await agent.call("PUT …", { body: {} });
    await agent.sessions({ startedAt: minute(0), type: "build", selfTest: true });
    await agent.run(writeFiles({ [FILE]: OPENING }));
    expect(await rowsOf(agent, "sessions")).toMatchObject([{ type: { source: "inferred" } }]);
  });

  test("that grew is read on from its half-written line, and one that is gone erases nothing", async () => {
    const agent = importingAgent();
    const rest = jsonLines(claude.result(9, "t2", "Exit code 1"));
    const file = join(writeFiles({ [FILE]: OPENING + rest.slice(0, 40) }), FILE);
    expect(await agent.import(file)).toMatchObject({ created: 3, rejected: [] });
    appendFileSync(file, rest.slice(40));
    expect(await agent.import(file)).toMatchObject({ created: 0, updated: 2, unchanged: 1 });

    rmSync(file);
    await agent.import(join(file, ".."));
    expect(await rowsOf(agent, "sessions")).toMatchObject([{ endedAt: minute(9), summary: "Mend the fence" }]);
    expect(await rowsOf(agent, "attempts")).toMatchObject([{ outcome: "failed" }, { outcome: "ok" }]);
  });

  test("that was rewritten is read from its start", async () => {
    const agent = importingAgent();
    const file = join(writeFiles({ [FILE]: OPENING }), FILE);
    await agent.import(file);
    writeFileSync(file, jsonLines(claude.call(0, "t0", "Read")) + OPENING);
    expect(await agent.import(file)).toMatchObject({ created: 1, rejected: [] });
  });

  test("whose compressed file breaks off keeps what came before", async () => {
    const packed = gzipSync(OPENING + jsonLines(...Array.from({ length: 200 }, (_, n) => claude.prompt(4, `${n}`))));
    const report = await importingAgent().import(writeFiles({ [`${FILE}.gz`]: packed.subarray(0, -100) }));
    expect(report).toMatchObject({ created: 3, rejected: [{ reason: expect.stringContaining("cannot be unpacked") }] });
  });

  test("is sent again after its agent was deleted", async () => {
    const agent = importingAgent();
    const folder = writeFiles({ [FILE]: OPENING });
    await agent.import(folder);
    await agent.call("DELETE …");
    await agent.call("PUT …", { body: {} });
    expect(await agent.import(folder)).toMatchObject({ created: 3 });
  });

  test("leaves what a claim declared", async () => {
    const agent = importingAgent();
    await agent.call("PUT …", { body: {} });
    await agent.sessions({
      id: uuid("a"),
      startedAt: minute(0),
      type: "Help",
      trigger: "curiosity",
      outcome: "completed",
    });
    await agent.import(writeFiles({ [FILE]: OPENING }));
    expect(await rowsOf(agent, "sessions")).toMatchObject([
      { type: { label: "Help" }, trigger: { label: "curiosity" }, outcome: "completed" },
    ]);
  });

  test.each(["together", "on another day"])("keeps its calls when its fork is imported %s", async (when) => {
    const agent = importingAgent();
    const calls = (at) => [codex.call(at, "c1", "shell"), codex.result(at, "c1", "ok")];
    const folder = writeFiles({
      [`rollout-2026-03-02T09-00-00-${uuid("b")}.jsonl`]: jsonLines(codex.header(0, uuid("b")), ...calls(1)),
    });
    if (when !== "together") await agent.import(folder);
    const fork = jsonLines(
      codex.header(5, uuid("a")),
      codex.header(5, uuid("b")),
      ...calls(5),
      codex.call(6, "c2", "shell"),
    );
    await agent.import(writeFiles({ [`rollout-2026-03-02T09-05-00-${uuid("a")}.jsonl`]: fork }, folder));

    expect(await rowsOf(agent, "attempts")).toMatchObject([
      { id: "c2", sessionId: uuid("a") },
      { id: "c1", sessionId: uuid("b"), at: minute(1) },
    ]);
    expect(await agent.import(folder, "--reread")).toMatchObject({ created: 0, updated: 0 });
  });
});

describe("a table", () => {
  test("is read in the agent's zone with the agent's key, gets no preset, and adds only what is new once moved", async () => {
    const agent = await withOwnKey(await newAgent({ timeZone: "Asia/Tokyo" }));
    const run = (files) =>
      mindpage(["import", writeFiles(files), "--agent", agent.slug], { env: { MINDPAGE_TOKEN: agent.key } });
    expect((await run({ "log.csv": CSV })).stdout).toContain("2 created");
    expect((await run({ "moved.csv": `${CSV}2026-03-13 09:00,Build\n` })).stdout).toContain(
      "1 created, 0 updated, 2 unchanged",
    );
    expect((await rowsOf(agent, "sessions"))[0].startedAt).toBe("2026-03-13T00:00:00.000Z");
    expect((await agent.call("GET …/type-rules")).rules).toEqual([]);
  });

  test("has its bad rows located, by the reader or the server, and --strict fails on them every time", async () => {
    const agent = importingAgent();
    const file = join(
      writeFiles({ "log.csv": `${CSV}\u001B[2Jsoon,Build\n2026-03-14,${"x".repeat(300)}\n` }),
      "log.csv",
    );
    const first = await agent.run(file);
    expect(first.code).toBe(0);
    expect(first.stdout).toMatch(
      /2 created.*2 rejected[\s\S]*log\.csv, line 4: Column "time"[\s\S]*line 5: type: is longer/,
    );
    expect(first.stdout).not.toContain("\u001B");
    expect((await agent.run(file, "--strict")).code).toBe(1);
  });
});

test("a dry run, and an import that finds nothing, make no agent", async () => {
  const agent = importingAgent();
  expect(await agent.run(writeFiles({ "log.csv": CSV }), "--dry-run")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("2 sessions"),
  });
  const folder = writeFiles({ "dates.csv": "date,type\n01/02/2026,Build\n" });
  const { code, stderr } = await agent.run(folder);
  expect(code).toBe(1);
  expect(stderr).toContain("--date-order");
  expect(stderr).toContain(`Found no records in ${folder}`);
  await expect(agent.mind()).rejects.toMatchObject({ status: 404 });
});

test("an export is recognised and restored", async () => {
  const [original, copy] = [importingAgent(), importingAgent()];
  await original.import(writeFiles({ [FILE]: OPENING }));
  const { stdout } = await mindpage(["export", "--agent", original.slug]);
  expect(await copy.run(join(writeFiles({ "backup.jsonl": stdout }), "backup.jsonl"))).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(await copy.mind()).toEqual(await original.mind());
});

test("with no path it lists the usual places, and imports only after a yes", async () => {
  const agent = importingAgent();
  const env = { HOME: writeFiles({ [`.claude/projects/garden/${FILE}`]: OPENING }) };
  const declined = await mindpage(["import", ...agent.flags], { env, input: "" });
  expect(declined).toMatchObject({ code: 1, stderr: expect.stringMatching(/\.claude\/projects: 1 file/) });
  await expect(agent.mind()).rejects.toMatchObject({ status: 404 });

  expect((await mindpage(["import", ...agent.flags], { env, input: "y\n" })).stdout).toContain("3 created");
  expect((await mindpage(["import"])).stderr).toMatch(/Found no logs[\s\S]*\.codex\/sessions/);
});

test("in a checkout, the undo that it prints goes through npm", async () => {
  const file = join(writeFiles({ "log.csv": CSV }), "log.csv");
  const env = { npm_lifecycle_event: "mindpage" };
  const { stdout } = await mindpage(["import", file, ...importingAgent().flags], { env });
  expect(stdout).toContain("Take it back with: npm run -s mindpage -- imports undo ");
});
