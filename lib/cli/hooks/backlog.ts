// The transcripts that have yet to be imported whole. Each is listed when its session starts, so none is lost if the
// server is away, the import fails or the harness is killed. Sessions run side by side, so each has a file of its own.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { messageOf } from "../../schema/errors";
import { CLI_PATH, type Installation } from "./command-line";
import { backlogFolderOf } from "./connection";
import { gatekeeper } from "./gatekeeper";
import type { Hook } from "./hook";

/**
 * `session` is the id under which it was briefed, and a subagent's has none. `isWholeAt` is when nothing more is expected
 * of it. `failure` is why its last import failed. With `missedBriefing`, the server may have answered too late.
 */
type Waiting = { transcript: string; session?: string; missedBriefing?: boolean; isWholeAt: number; failure?: string };

const ENDING = ".waiting";

function folderOf({ connection, agent }: Installation): string {
  return join(backlogFolderOf(connection), agent);
}

function fileOf({ transcript }: Waiting, installation: Installation): string {
  return join(folderOf(installation), basename(transcript) + ENDING);
}

function addToBacklog(waiting: Waiting, installation: Installation): void {
  const file = fileOf(waiting, installation);
  mkdirSync(folderOf(installation), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(waiting));
  renameSync(`${file}.${process.pid}`, file);
}

export function backlogOf(installation: Installation): Waiting[] {
  const folder = folderOf(installation);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ENDING)) : [];
  return names.flatMap((name) => {
    try {
      return JSON.parse(readFileSync(join(folder, name), "utf8")) as Waiting;
    } catch {
      // Another session's import has just taken it off.
      return [];
    }
  });
}

/** Why the import failed, if it did. One that finds no records has a report too, and has not failed. */
async function importAll(paths: string[], agent: string): Promise<string | undefined> {
  if (paths.length === 0) return undefined;
  const { spawnSync } = await import("node:child_process");
  const command = [CLI_PATH, "import", "--json", "--agent", agent, "--", ...paths];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: 2 ** 28 });
  return stdout ? undefined : stderr?.trim() || "The import was stopped.";
}

/** Lists it, or lists it again with what is known of it so far. */
export function noteInBacklog(waiting: Waiting, installation: Installation): void {
  const earlier = backlogOf(installation).find(({ transcript }) => transcript === waiting.transcript);
  addToBacklog({ missedBriefing: earlier?.missedBriefing, ...waiting }, installation);
}

/** Why it failed, if it did. */
async function placeBriefings(backlog: Waiting[], { request, agent, harness }: Hook): Promise<string | undefined> {
  const { execFileSync } = await import("node:child_process");
  try {
    for (const { session, transcript, missedBriefing } of backlog) {
      const command = [CLI_PATH, "hooks", "sessions-in", "--", transcript, harness];
      const read = async (): Promise<string[]> => JSON.parse(String(execFileSync(process.execPath, command)));
      if (session && existsSync(transcript))
        await gatekeeper(request, agent).placeBriefing(session, missedBriefing ? "missed" : read);
    }
  } catch (error) {
    return messageOf(error);
  }
}

export async function importBacklog(installation: Hook): Promise<void> {
  const [backlog, now] = [backlogOf(installation), Date.now()];
  const paths = backlog.flatMap(({ transcript }) => [transcript, transcript.replace(/\.jsonl$/, "/subagents")]);
  const failure =
    (await importAll([...new Set(paths)].filter(existsSync), installation.agent)) ??
    (await placeBriefings(backlog, installation));
  for (const waiting of backlog) {
    if (!failure && waiting.isWholeAt <= now) rmSync(fileOf(waiting, installation), { force: true });
    else if (failure !== waiting.failure) addToBacklog({ ...waiting, failure }, installation);
  }
}
