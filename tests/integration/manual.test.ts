import { exec } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { agentOn } from "../support/agent";
import { OPERATOR_TOKEN, operator, url } from "../support/api";
import { CLI } from "../support/cli";
import { scratchEnvironment, scratchFolder } from "../support/scratch";

/** Runs the first shell example under a heading, as it is written. */
function runExample(page, heading) {
  const text = readFileSync(`docs/${page}`, "utf8");
  const [, script] = /```sh\n(.*?)```/s.exec(text.slice(text.indexOf(heading)));
  return promisify(exec)(`set -e; mindpage() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`, {
    cwd: scratchFolder(),
    env: scratchEnvironment({ MINDPAGE_URL: url, MINDPAGE_TOKEN: OPERATOR_TOKEN }),
  });
}

test("the API's first example makes an agent, records a session and reports it", async () => {
  expect((await runExample("api.md", "# The API")).stdout).toMatch(/build +1 +100\.0%.*60\.0%/);
});

test("the export example restores what it wrote", async () => {
  const agent = agentOn(operator, "my-agent");
  await agent.call("PUT …", { body: {} });
  await agent.sessions({ startedAt: "2026-01-05" });
  expect((await runExample("deploying.md", "## Export and restore")).stdout).toMatch(/0 created.* [1-9]\d* unchanged/);
  await agent.call("DELETE …");
});
