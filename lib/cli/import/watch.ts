// `import --watch`: following in the foreground, which also reaches a server on another machine.

import { dataFolder } from "../data-folder";
import { Follow } from "../sources/follow";
import { FollowedList } from "../sources/followed";
import { startHelpers } from "../sources/helpers";
import { print, warn } from "../terminal";
import type { ImportOptions, Job } from "./options";

/** A line is not told again each time that one more file is of its kind. */
function withoutCounts(line: string): string {
  return line.replace(/ \([\d,]+\)|^[\d,]+ files/g, "");
}

/** Follows until the process is stopped. */
export async function watch(jobs: Job[], options: ImportOptions): Promise<void> {
  const list = new FollowedList();
  for (const { agent, paths } of jobs) list.add(agent, paths);
  const told = new Set<string>();
  let outage: string | undefined;

  const follow = new Follow(list, startHelpers(dataFolder(options.dataDir).root), {
    optionsFor: ({ agent, seen }) => ({
      ...options,
      reread: options.reread && seen === undefined,
      take: jobs.some((job) => job.agent === agent) ? options.take : [],
    }),
    onReading({ agent }, { changes, words }) {
      if (outage) warn("The server is back.");
      outage = undefined;
      const details = words.details.filter((line) => !told.has(withoutCounts(line)));
      for (const line of details) told.add(withoutCounts(line));
      if (changes + details.length === 0) return;
      if (words.json) print(words.json);
      else print(`${new Date().toLocaleTimeString("en-GB")} ${agent}: ${words.totals}`, ...details);
    },
    onFailure({ agent }, { failure, message }) {
      if (failure === "fault" || failure === "undone") throw new Error(message);
      // The next reading makes the agent again.
      if (failure === "deleted") list.change(agent, { importId: undefined });
      else if (outage !== message) warn(`${message} Trying again until it works.`);
      if (failure === "outage") outage = message;
    },
    onUnreadable(_, unreadable) {
      for (const { path, reason } of unreadable) warn(`${path} can no longer be read: ${reason}.`);
    },
  });
  warn(`Following ${jobs.flatMap(({ paths }) => paths).join(", ")}. Press Ctrl-C to stop.`);
  await follow.run((error) => {
    throw error;
  });
}
