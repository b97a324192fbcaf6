import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { backlogOf, noteInBacklog } from "./backlog";
import { giveBriefing } from "./brief";
import { HOOK_PATH, hookArguments } from "./command-line";
import type { Handler, Hook } from "./hook";
import { joinWakeOfRun, wakeOfRun } from "./run-wake";

/** Codex kills a hook three seconds after its session ends, and Claude Code sixty. */
const WAIT_SECONDS: Record<string, number> = { codex: 2, "claude-code": 55 };
/** A session that has not ended by then is taken to have been killed. If it ends after all, it is listed again. */
const LONGEST_SESSION_MS = 24 * 3_600_000;

/** The import is a process that outlives the harness. */
async function startImport(hook: Hook, waitSeconds: number): Promise<void> {
  const { spawn } = await import("node:child_process");
  const command = [HOOK_PATH, ...hookArguments(hook), "--import-backlog"];
  const child = spawn(process.execPath, command, { detached: true, stdio: "ignore" });
  await Promise.race([once(child, "exit"), sleep(Math.max(0, waitSeconds * 1000), undefined, { ref: false })]);
  child.unref();
}

/** No harness shows what fails at a session's end, so the next session tells of it. */
export const beginSession: Handler = async (payload, hook) => {
  const { transcript_path: transcript, session_id: session } = payload;
  const earlier = backlogOf(hook).filter((waiting) => waiting.transcript !== transcript);
  const waiting = transcript && { transcript, session, isWholeAt: Date.now() + LONGEST_SESSION_MS };
  if (waiting) noteInBacklog(waiting, hook);
  const reply = await giveBriefing(payload, hook).catch((error: unknown) => {
    // Under `mindpage run`, or when it is taken up again, the session has been briefed already.
    const isFirst = !wakeOfRun(hook) && payload.source !== "resume" && payload.source !== "compact";
    if (waiting && isFirst) noteInBacklog({ ...waiting, missedBriefing: true }, hook);
    throw error;
  });
  if (earlier.length > 0) await startImport(hook, 0);
  const failure = earlier.find((waiting) => waiting.failure)?.failure;
  return failure ? { ...reply, warning: `Mind page is trying again to import an earlier session. ${failure}` } : reply;
};

export const endSession: Handler = async ({ session_id, transcript_path, agent_transcript_path }, hook) => {
  const transcript = agent_transcript_path ?? transcript_path;
  // A session that is not saved has none.
  if (transcript === null) return null;
  if (!transcript || !existsSync(transcript)) throw new Error(`There is no transcript at "${transcript}" to import.`);
  noteInBacklog({ transcript, session: agent_transcript_path ? undefined : session_id, isWholeAt: Date.now() }, hook);
  // The importer is patient, so a quick request first finds out whether the server is there.
  await hook.request("GET /api/health", {});
  await joinWakeOfRun(session_id, hook);
  await startImport(hook, (WAIT_SECONDS[hook.harness] ?? 0) - process.uptime());
  const failure = backlogOf(hook).find((waiting) => waiting.transcript === transcript)?.failure;
  if (failure) throw new Error(`The transcript was not imported. ${failure}`);
  return null;
};
