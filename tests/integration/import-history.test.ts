// @module-tag long

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentOn } from "../support/agent";
import { operator } from "../support/api";
import { commit } from "../support/repository";
import { scratchFolder, writeFiles } from "../support/scratch";
import { importingAgent } from "./import-support";

const rowsOf = async (agent, kind) => (await agent.call(`GET …/${kind}`, { query: { limit: 500 } })).rows.toReversed();
const state = (at, status) => ({
  "cron/jobs.json": JSON.stringify({
    jobs: [{ id: "a1b2c3d4", name: "water", schedule: "0 6 * * *", last_run_at: at, last_status: status }],
  }),
});

function history() {
  const folder = writeFiles({ "SOUL.md": "I garden." });
  commit(folder, "2026-03-01T06:05:00Z", "chore(water): done", state("2026-03-01T06:00:00Z", "error"));
  commit(folder, "2026-03-02T06:05:00Z", "chore(water): done", state("2026-03-02T06:00:00Z", "ok"));
  commit(folder, "2026-03-03T12:00:00Z", "Note the frost", { "memory/2026-03-03.md": "Frost on the leeks." });
  rmSync(join(folder, "memory"), { recursive: true });
  commit(folder, "2026-03-03T12:10:00Z", "Tidy up");
  commit(folder, "2026-03-05T20:00:00Z", "Reword the soul", {}, "Ada <ada@example.org>");
  return folder;
}

test("git gives a state file's earlier runs and a deleted note, and a person's commit is no session", async () => {
  const [agent, folder] = [importingAgent(), history()];
  expect(await agent.import(folder)).toMatchObject({ rejected: [], read: { sessions: 3 } });
  expect(await rowsOf(agent, "sessions")).toMatchObject([
    { startedAt: "2026-03-01T06:00:00.000Z", endedAt: "2026-03-01T06:05:00.000Z", outcome: "failed" },
    { type: { label: "water" }, outcome: "completed" },
    { summary: "Frost on the leeks." },
  ]);
  expect((await rowsOf(agent, "reflections")).at(-1).text).toBe("Note the frost\nTidy up");
  expect(await agent.import(folder)).toMatchObject({ created: 0, updated: 0, importId: null });
  expect(await agent.import(folder, "--reread")).toMatchObject({ created: 0, updated: 0, removed: 0 });
});

test("a session that commits made gives way to its journal entry, and one undo takes all back", async () => {
  const [agent, folder] = [importingAgent(), scratchFolder()];
  commit(folder, "2026-03-01T09:05:00Z", "Mend the gate");
  const first = await agent.import(folder);
  const { importId } = await agent.import(
    writeFiles({ "JOURNAL.md": "## 2026-03-01 09:00 Gate\n\nIt shuts." }, folder),
  );
  expect(await rowsOf(agent, "sessions")).toMatchObject([{ summary: "Gate: It shuts." }]);
  await agent.call("DELETE …/imports/{id}", { id: importId });
  expect(await rowsOf(agent, "sessions")).toMatchObject([{ summary: "Mend the gate" }]);
  await agent.call("DELETE …/imports/{id}", { id: first.importId });
  expect(await rowsOf(agent, "sessions")).toEqual([]);
});

test("git runs nothing that the repository names, and a shallow or damaged one still imports", async () => {
  const folder = history();
  const shallow = join(scratchFolder(), "clone");
  execFileSync("git", ["clone", "--quiet", "--depth=2", `file://${folder}`, shallow]);
  expect((await importingAgent().import(shallow, "--dry-run")).read.sessions).toBe(2);

  const ran = join(scratchFolder(), "ran");
  for (const key of ["core.fsmonitor", "core.pager", "diff.external", "diff.any.textconv", "gpg.program"])
    execFileSync("git", ["config", key, `touch ${ran}`], { cwd: folder });
  writeFiles({ ".gitattributes": "* diff=any\n", "JOURNAL.md": "## Day 1\n\nDug." }, folder);
  await importingAgent().import(folder, "--dry-run");
  expect(existsSync(ran)).toBe(false);

  const objects = join(folder, ".git/objects");
  for (const name of readdirSync(objects)) rmSync(join(objects, name), { recursive: true });
  const { plan, read } = await importingAgent().import(folder, "--dry-run");
  expect(plan.passedOver).toContainEqual({
    file: `${folder}/.git`,
    reason: expect.stringContaining("git cannot read"),
  });
  expect(read.sessions).toBe(1);
});

test("a folder with two agents becomes two, and one with no history stores nothing", async () => {
  const agent = importingAgent();
  const home = (name, day) => ({
    [`${name}/SOUL.md`]: name,
    [`${name}/memory/2026-03-0${day}.md`]: `A note by ${name}.`,
  });
  await agent.run(writeFiles({ ...home("workspace", 1), ...home("workspace-bee", 2) }));
  expect(await rowsOf(agent, "sessions")).toMatchObject([{ summary: "A note by workspace." }]);
  expect(await rowsOf(agentOn(operator, `${agent.slug}-bee`), "sessions")).toMatchObject([
    { summary: "A note by workspace-bee." },
  ]);

  const [empty, code] = [importingAgent(), scratchFolder()];
  commit(code, "2026-03-01T09:00:00Z", "Begin", { "README.md": "A program." }, "Ada <ada@example.org>");
  expect(await empty.run(code)).toMatchObject({ code: 1, stderr: expect.stringContaining("a person's commits") });
  await expect(empty.mind()).rejects.toThrow();
});

test("a leaf goes with its file, and comes back with it", async () => {
  const agent = importingAgent();
  const files = { "skills/prune/SKILL.md": "Use shears.", "MEMORY.md": "The fence is oak." };
  const slugs = async () => (await agent.call("GET …/forest")).leaves.map(({ slug }) => slug);
  const folder = writeFiles({ ...files, "memory/2026-03-01.md": "Pruned." });
  await agent.import(folder);
  rmSync(join(folder, "skills"), { recursive: true });
  await agent.import(folder);
  expect(await slugs()).toEqual(["memory-memory"]);
  await agent.import(writeFiles(files, folder));
  expect(await slugs()).toEqual(["memory-memory", "prune"]);
});

test("jobs that are known only by a UUID stay apart", async () => {
  const agent = importingAgent();
  const jobs = ["7d0c5b1e-42aa-4c19-9d35-6f1b2a3c4d5e", "c94e77a0-1b2c-4d3e-8f40-a1b2c3d4e5f6"];
  const runs = jobs.map((jobId, hour) => [
    `cron/runs/${jobId}.jsonl`,
    `${JSON.stringify({ ts: `2026-03-01T0${hour}:00:00Z`, jobId, action: "finished", status: "ok" })}\n`,
  ]);
  await agent.run(writeFiles({ "SOUL.md": "I garden.", ...Object.fromEntries(runs) }));
  expect((await rowsOf(agent, "sessions")).map(({ job }) => job)).toEqual(jobs);
  expect((await agent.mind()).distribution.map(({ count }) => count)).toEqual([1, 1]);
});
