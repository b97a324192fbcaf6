import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchEnvironment, scratchFolder } from "../support/scratch";
import { ms, sample, show, spread, summarise, timed, times } from "./measure";
import { importTranscripts } from "./transcripts";
import { TYPES } from "./year";

const PAUSE_MS = 100;

async function benchHook(server, agent, sessionId) {
  const settings = join(scratchFolder(), "settings.json");
  await server.mindpage(["hooks", "install", "--agent", agent.slug, "--settings", settings]);
  const { command } = JSON.parse(readFileSync(settings, "utf8")).hooks.PreToolUse[0].hooks[0];
  const input = JSON.stringify({
    session_id: sessionId,
    hook_event_name: "PreToolUse",
    tool_name: "Read",
    tool_input: {},
  });
  const env = scratchEnvironment();
  const run = (line) => {
    const { status, stdout, stderr } = spawnSync(line, { shell: true, input, env, encoding: "utf8" });
    if (status !== 0 || stdout + stderr !== "") throw new Error(`${line}: ${stdout}${stderr}`);
  };
  const [hook, bare] = [
    await sample(20, () => run(command)),
    await sample(20, () => run(`"${process.execPath}" -e 0`)),
  ];
  show(
    "The whole hook process, before a tool call",
    `${ms(hook.median)}; ${times(hook.median / bare.median)} node -e 0`,
  );
}

/** It imports into the agent, which adds about a tenth to its records. */
export async function benchClaims(server, agent, transcripts) {
  await agent.call("PUT …", {
    body: { rules: { mode: "enforce" }, activityTypes: TYPES.map((key) => ({ key, floor: 5 })) },
  });
  let granted: string | undefined;
  const claim = (round) =>
    agent.call("POST …/claims", { body: { id: randomUUID(), type: TYPES[round % TYPES.length] } }).then(
      ({ id }) => {
        granted = id;
      },
      (error) => {
        if (error.status !== 409) throw error;
      },
    );
  await sample(20, claim);
  show("A claim, when quiet", spread(await sample(200, claim)));
  await benchHook(server, agent, granted);

  let isImporting = true;
  const importing = importTranscripts(server, transcripts, agent.slug).finally(() => {
    isImporting = false;
  });
  const during = [];
  while (isImporting) {
    during.push(await timed(() => claim(during.length)));
    await sleep(PAUSE_MS);
  }
  await importing;
  show("A claim, during an import into the same agent", spread(summarise(during)));
}
