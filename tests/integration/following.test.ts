// @module-tag long

import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { dataFolder } from "@/lib/cli/data-folder";
import { FollowedList } from "@/lib/cli/sources/followed";
import { ServerFollower } from "@/lib/cli/sources/follower";
import { startHelpers } from "@/lib/cli/sources/helpers";
import { publishFollower } from "@/lib/server/follower";
import { agentOn, newSlug } from "../support/agent";
import { mindpage, OPERATOR_TOKEN, operator, url } from "../support/api";
import { ROOT, scratchFolder, writeFiles } from "../support/scratch";
import { jsonLines } from "../unit/importers/reading";
import { claude, uuid } from "../unit/importers/transcripts";

const server = { url, token: OPERATOR_TOKEN };
const row = (day: number) => `${JSON.stringify({ startedAt: `2026-03-0${day}T09:00:00Z`, type: "build" })}\n`;

/** A server's follower, of which each `round` is a new start, and so looks at once. */
function following(...paths: string[]) {
  const folder = dataFolder(scratchFolder());
  const agent = agentOn(operator, newSlug());
  const list = new FollowedList(folder.followingFile);
  if (paths.length > 0) list.add(agent.slug, paths);
  const helpers = startHelpers(folder.root, server, join(ROOT, "dist"));
  const read = vi.spyOn(helpers, "read");
  onTestFinished(() => {
    helpers.stop();
    publishFollower(undefined);
  });
  const restart = () => {
    const follower = new ServerFollower(folder, server, helpers);
    publishFollower(follower);
    return follower;
  };
  return {
    ...agent,
    folder,
    list,
    read,
    restart,
    round: () => restart().follow.round(),
    total: async () => (await agent.mind()).sessions.total,
    state: async () => (await agent.call("GET …/sources")).following,
    unreadable: async () => (await agent.call("GET …/findings")).findings.filter(({ kind }) => kind === "source"),
  };
}

test("it reads only after a change, through bad lines and rotation, and all as one import", async () => {
  const home = writeFiles({ "wakes.jsonl": row(1) + row(2) });
  const file = join(home, "wakes.jsonl");
  const agent = following(file);
  await agent.round();
  await agent.round();
  expect([await agent.total(), agent.read.mock.calls.length]).toEqual([2, 1]);

  appendFileSync(file, `{"startedAt": oops\n${row(3)}`);
  await agent.round();
  expect(await agent.total()).toBe(3);
  expect(await agent.state()).toMatchObject({ state: "following", rejected: 1, checkedAt: expect.any(String) });

  appendFileSync(file, row(4));
  renameSync(file, `${file}.1`);
  writeFileSync(file, "");
  await agent.round();
  expect(await agent.unreadable()).toEqual([]);
  appendFileSync(file, row(5));
  await agent.round();
  expect(await agent.total()).toBe(5);
  expect((await agent.call("GET …/imports")).imports).toHaveLength(1);
});

test("a folder that is gone is a finding, which recovers when it is back, and no record is lost", async () => {
  const home = writeFiles({ "wakes.jsonl": row(1) });
  const agent = following(home);
  await agent.round();
  renameSync(home, `${home}-away`);
  mkdirSync(home);
  await agent.round();
  expect(await agent.unreadable()).toMatchObject([{ text: expect.stringMatching(`^${home} can no longer be read`) }]);
  const status = await mindpage(["status"]);
  expect(status).toMatchObject({ code: 1, stdout: expect.stringContaining(`${agent.slug}: needs you\n  - ${home}`) });

  rmSync(home, { recursive: true });
  renameSync(`${home}-away`, home);
  await agent.round();
  expect([await agent.unreadable(), await agent.total()]).toEqual([[], 1]);
});

test("taking the import back stops it until it is resumed, and deleting the agent ends it", async () => {
  const agent = following(writeFiles({ "wakes.jsonl": row(1) }));
  const { follow } = agent.restart();
  await follow.round();
  const [{ id }] = (await agent.call("GET …/imports")).imports;
  await agent.call("DELETE …/imports/{id}", { id });
  await follow.round();
  expect([(await agent.state()).state, await agent.total()]).toEqual(["stopped", 0]);

  await agent.call("PATCH …/following", { body: { stopped: false } });
  await follow.round();
  expect([(await agent.state()).state, await agent.total()]).toEqual(["following", 1]);

  await agent.call("DELETE …");
  await follow.round();
  expect(readFileSync(agent.folder.followingFile, "utf8")).toBe("[]\n");
  await expect(agent.mind()).rejects.toMatchObject({ status: 404 });
});

test("a restored export has no path read, though it names one and has the name of an agent that was followed", async () => {
  const home = writeFiles({ "wakes.jsonl": row(1) });
  const agent = following(home);
  await agent.round();
  const exported = writeFiles({ "export.jsonl": await (await agent.call("GET …/export")).text() });
  // As when another server of the same database deletes it.
  publishFollower(undefined);
  await agent.call("DELETE …");
  await mindpage(["import", join(exported, "export.jsonl"), "--agent", agent.slug]);
  appendFileSync(join(home, "wakes.jsonl"), row(2));
  await agent.round();
  expect([await agent.state(), await agent.total(), agent.read.mock.calls.length]).toEqual([null, 1, 1]);
  await expect(agent.call("PATCH …/following", { body: { stopped: false } })).rejects.toMatchObject({ status: 404 });
});

test("a folder with two agents becomes two, and one that is deleted does not come back", async () => {
  const files = ["ada", "bo"].flatMap((name) => [
    [`${name}/SOUL.md`, `# ${name}\n`],
    [`${name}/memory/2026-03-01.md`, `# 2026-03-01\n\nMended the fence of ${name}, and painted the gate.\n`],
  ]);
  const home = writeFiles(Object.fromEntries(files));
  const place = following(home);
  await place.round();
  const [ada, bo] = ["ada", "bo"].map((name) => agentOn(operator, `${place.slug}-${name}`));
  for (const agent of [ada, bo]) expect((await agent.mind()).sessions.total).toBe(1);

  await bo.call("DELETE …");
  writeFiles({ "bo/memory/2026-03-02.md": "# 2026-03-02\n\nOiled the hinges of the gate.\n" }, home);
  await place.round();
  for (const agent of [place, bo]) await expect(agent.mind()).rejects.toMatchObject({ status: 404 });
});

test("a folder with no history stores nothing, and is not followed", async () => {
  const agent = following(writeFiles({ "README.md": "# Nothing yet\n" }));
  await agent.round();
  agent.list.reload();
  expect(agent.list.all).toEqual([]);
  await expect(agent.mind()).rejects.toMatchObject({ status: 404 });
});

test("a request can choose only among the logs that the server found, and none is read before", async () => {
  const config = writeFiles({
    [`projects/fence/${uuid("a")}.jsonl`]: jsonLines(claude.prompt(0, "Mend it"), claude.call(1, "t1", "Edit")),
  });
  vi.stubEnv("HOME", scratchFolder());
  for (const name of Object.keys(process.env))
    if (/^(CODEX|HERMES|OPENCLAW|OPENCODE|GEMINI|PI|XDG)_/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("CLAUDE_CONFIG_DIR", config);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { follow } = following().restart();
  const found = async () => (await operator("GET /api/v1/found-logs", {})).logs;
  await follow.round();
  expect(await found()).toEqual([
    {
      name: "claude-code",
      harness: "Claude Code",
      paths: [`${config}/projects`],
      files: 1,
      state: "found",
      agent: null,
    },
  ]);

  for (const name of [`${config}/projects`, basename(config), "codex"])
    await expect(operator("POST /api/v1/found-logs/{name}", { name })).rejects.toMatchObject({ status: 404 });
  await operator("POST /api/v1/found-logs/{name}", { name: "claude-code" });
  await follow.round();
  expect(await found()).toMatchObject([{ state: "read", agent: "claude-code" }]);
  expect((await agentOn(operator, "claude-code").mind()).sessions.total).toBe(1);
});
