// @module-tag long

import { exec } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test } from "vitest";
import { agentOn } from "../support/agent";
import { OPERATOR_TOKEN, operator, url } from "../support/api";
import { CLI, runCli } from "../support/cli";
import { scratchEnvironment, scratchFolder, writeFiles } from "../support/scratch";

/** The first example in a language under a heading, as it is written. */
function example(page, heading, language) {
  const text = readFileSync(`docs/${page}`, "utf8");
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(text.slice(text.indexOf(heading)))[1];
}

/** Runs a shell example in a folder, which is also its home. */
async function runExample(page, heading, folder = scratchFolder()) {
  const script = `set -e; mindpage() { "${process.execPath}" "${CLI}" "$@"; }\n${example(page, heading, "sh")}`;
  const env = scratchEnvironment({ HOME: folder, MINDPAGE_URL: url, MINDPAGE_TOKEN: OPERATOR_TOKEN });
  return (await promisify(exec)(script, { cwd: folder, env })).stdout;
}

const agent = agentOn(operator, "my-agent");
beforeEach(() => agent.call("PUT …", { body: {} }));
afterEach(() => agent.call("DELETE …"));

test("the API's first example records a session and reports it", async () => {
  expect(await runExample("api.md", "# The API")).toMatch(/build +1 +100\.0%.*60\.0%/);
});

test("the export example restores what it wrote", async () => {
  await agent.sessions({ startedAt: "2026-01-05" });
  expect(await runExample("deploying.md", "## Export and restore")).toMatch(/0 created.* [1-9]\d* unchanged/);
});

test("the example log imports as it is", async () => {
  const folder = writeFiles({ "log.csv": example("importing.md", "## Tables", "csv") });
  await runCli(["import", join(folder, "log.csv"), "--agent", agent.slug], {
    env: { MINDPAGE_URL: url, MINDPAGE_TOKEN: OPERATOR_TOKEN },
  });
  const { rows } = await agent.call("GET …/sessions");
  expect(rows).toMatchObject([{ startedAt: "2026-12-07T09:30:00.000Z", outcome: "completed" }]);
});

test("the mapping example joins columns, follows a path and leaves the id out", async () => {
  const rows = ["09:30", "10:30"].map((clock) => ({ id: 1, day: "2026-12-07", clock, meta: { mode: "build" } }));
  const folder = writeFiles({ "runs.jsonl": rows.map((row) => `${JSON.stringify(row)}\n`).join("") });
  expect(await runExample("importing.md", "## Tables", folder)).toContain("2 created");
});

test("the hooks example installs and uninstalls, and keeps other settings", async () => {
  const folder = writeFiles({ ".claude/settings.json": '{"model": "mine"}' });
  await runExample("connecting.md", "## Hooks", folder);
  expect(JSON.parse(readFileSync(join(folder, ".claude/settings.json"), "utf8"))).toEqual({ model: "mine" });
});

test("the gate's example sets targets, a floor and the mode", async () => {
  const saved = JSON.parse(await runExample("gate.md", "# The gate"));
  expect(saved.rules.mode).toBe("enforce");
  expect(saved.activityTypes).toContainEqual(expect.objectContaining({ key: "help", floor: 10 }));
});

test("the example self-model gives the example context, in some order", async () => {
  await agent.call("PUT …/self-model", { body: JSON.parse(example("gate.md", "## Notes", "json")) });
  const { text } = await agent.call("GET …/self-model/context");
  const shown = example("gate.md", "## Notes", "text").trim();
  expect(text.split("; ").sort()).toEqual(shown.split("; ").sort());
});

test("the forest's examples graft, answer, prune and verify", async () => {
  const folder = writeFiles({
    "docs/tides.md": "# Tides\n\nThe pull of the moon causes tides.",
    "docs/old/ether.md": "# Ether\n\nLight travels through the ether.",
  });
  expect(await runExample("forest.md", "# The forest", folder)).toMatch(/The pull of the moon.*Pruned 1 leaf/s);
  expect(await runExample("forest.md", "## Lineage", folder)).toContain("Verified");
});
