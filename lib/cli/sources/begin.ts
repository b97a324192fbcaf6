// `serve PATH…`: hands paths to this machine's follower through its list, whichever process runs it.

import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type Requester } from "../../client/request";
import { quoted } from "../../common/shell";
import type { DataFolder } from "../data-folder";
import { commandAsTyped, print, warn } from "../terminal";
import { type Followed, FollowedList } from "./followed";
import { followAs, followFor, importedAgents, shownPath, slugOf } from "./naming";

const POLL_MS = 250;

/** `~/.claude/projects` is named after its harness, and not "projects". */
async function usualNames(): Promise<Map<string, string>> {
  const { usualPlaces } = await import("../import/usual-places");
  return new Map(usualPlaces().map(({ path, agent }) => [path, agent]));
}

/** Waits until each path has been read once, says what came of it, and gives the agents that have records. */
export async function beginFollowing(
  folder: DataFolder,
  request: Requester,
  paths: string[],
  chosen?: string,
): Promise<string[]> {
  const list = new FollowedList(folder.followingFile);
  const [imported, usual] = [await importedAgents(request), await usualNames()];
  if (chosen) followFor(list, chosen, paths);
  else for (const path of paths) followAs(list, [path], usual.get(path) ?? slugOf(path), imported);
  print(`Reading ${paths.map(shownPath).join(", ")}…`);

  // A folder may turn out to hold several agents.
  const ours = (): Followed[] => {
    const named = list.all.filter((followed) => followed.paths.some((path) => paths.includes(path)));
    const within = named.flatMap(({ handedOn = [] }) => handedOn);
    return list.all.filter((one) => named.includes(one) || one.paths.some((path) => within.includes(path)));
  };
  for (; ours().some(({ seen, isStopped }) => !seen && !isStopped); list.reload()) {
    await sleep(POLL_MS);
    await request("GET /api/health", {}).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw new Error("The server stopped. Its next start goes on reading.");
    });
  }

  const read = ours().filter(({ instance, summary }) => instance && summary);
  for (const { summary = [] } of read) print(...summary);
  for (const path of paths.filter((path) => !ours().some((followed) => followed.paths.includes(path)))) {
    const why = `${commandAsTyped()} import ${quoted(path)} --agent ${slugOf(path)} --dry-run`;
    warn(`Found no history in ${shownPath(path)}, so nothing was stored, and it is not followed. To see why: ${why}`);
  }
  return read.map(({ agent }) => agent);
}
