import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hooked, READ, SESSION } from "../support/hooks";
import { mockServer } from "../support/loop";
import { claude } from "../unit/importers/transcripts";

const UNSTEERED = { activityTypes: [], rules: { mode: "watch" as const } };
const contextIn = ({ stdout }) => stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;

test("an agent that nobody steers is told nothing but the lessons of its project", async () => {
  const { agent, fire } = await hooked(UNSTEERED);
  await agent.sessions({ startedAt: new Date().toISOString(), type: "build", summary: "Mended the feed" });
  expect(await fire("SessionStart", { transcript_path: null })).toMatchObject({ code: 0, stdout: "" });

  for (const project of ["garden", "kitchen"])
    await agent.call("POST …/lessons", { body: { text: `Sweep the ${project}.`, projects: [project] } });
  const start = () => fire("SessionStart", { transcript_path: null, cwd: "/srv/garden/.claude/worktrees/12" });
  expect(contextIn(await start())).toBe(
    "[mindpage briefing]\nFollow these lessons from your operator:\n- Sweep the garden.\n[/mindpage briefing]",
  );
  await agent.call("PUT …", { body: { activityTypes: [{ key: "build", target: 100 }] } });
  expect(contextIn(await start())).toMatch(/Choose one of these activities[\s\S]*Sweep the garden[\s\S]*To claim/);
});

test("a conversation that is taken up the next day counts once, with the error of its second session", async () => {
  const { agent, fire, transcript } = await hooked(UNSTEERED);
  const body = { text: "Use npm.", signature: "yarn: command not found", trial: true };
  await agent.call("POST …/lessons", { body });
  const side = contextIn(await fire("SessionStart")) ? "given" : "withheld";
  const lines = [
    ...[claude.prompt(0, "Sow"), claude.call(1, "toolu_1", "Read"), claude.result(2, "toolu_1")],
    ...[claude.prompt(1500, "Reap"), claude.call(1501, "toolu_2", "Bash", { command: "yarn install" })],
    claude.result(1502, "toolu_2", "Exit code 127\nyarn: command not found"),
  ];
  writeFileSync(transcript, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  expect(await fire("SessionEnd")).toMatchObject({ code: 0, stderr: "" });

  expect((await agent.call("GET …/briefing/{id}", { id: SESSION })).sessions).toEqual([SESSION, "line-1500"]);
  const [{ halves }] = (await agent.call("GET …/lessons")).lessons;
  expect(halves[side]).toEqual({ sessions: 1, opportunities: 1, hits: 1 });
});

test("a server that has gone silent is waited for once, and not at every call", async () => {
  const { fire } = await hooked();
  const silent = await mockServer(() => new Promise(() => {}));
  for (const _ of [1, 2]) expect((await fire("PreToolUse", READ, { MINDPAGE_URL: silent.url })).code).toBe(0);
  expect(silent.received).toHaveLength(1);
  await silent.close();
});

test("a briefing that the hook gave up on is not recorded as given", async () => {
  const { agent, fire, writeTranscript } = await hooked(UNSTEERED);
  await agent.call("POST …/lessons", { body: { text: "Use npm.", signature: "yarn: command not found", trial: true } });
  const down = await mockServer();
  await down.close();
  await fire("SessionStart", {}, { MINDPAGE_URL: down.url });
  // As the server would, once it got round to the request.
  await agent.call("GET …/briefing", { query: { session: SESSION } });
  writeTranscript("Sow");
  await fire("SessionEnd");
  expect(await agent.call("GET …/briefing/{id}", { id: SESSION })).toMatchObject({ given: [], withheld: [] });
});
