// The thread and the processes that do a follower's work. Their scripts lie beside this file once it is bundled.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Connection } from "../../client/request";
import type { ImportOptions } from "../import/options";
import type { FoundPlace } from "../import/usual-places";
import type { Sight } from "./look";
import type { Again, Failure, Reading, Task } from "./reader";

export type Helpers = {
  /** One look at a time. */
  look(paths: string[]): Promise<Sight>;
  read(job: Again, options: ImportOptions): Promise<Reading | Failure>;
  find(): Promise<FoundPlace[] | Failure>;
  stop(): void;
};

/** Without a `server`, a reader finds one as any command does. */
export function startHelpers(dataRoot: string, server?: Connection, scripts = import.meta.dirname): Helpers {
  const env = {
    ...process.env,
    MINDPAGE_DATA_DIR: dataRoot,
    ...(server && { MINDPAGE_URL: server.url, MINDPAGE_TOKEN: server.token }),
  };
  const readers = new Set<ChildProcess>();
  let thread: Worker | undefined;

  const perform = <Answer>(task: Task): Promise<Answer | Failure> =>
    new Promise((resolve) => {
      const script = join(scripts, "reader.js");
      const reader = fork(script, { env, execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
      readers.add(reader);
      reader.once("message", (answer) => resolve(answer as Answer));
      reader.on("error", ({ message }) => resolve({ failure: "fault", message }));
      reader.once("close", (code, signal) => {
        readers.delete(reader);
        resolve({ failure: "fault", message: `reading it ended with ${signal ?? `status ${code}`}` });
      });
      reader.send(task);
    });

  return {
    async look(paths) {
      thread ??= new Worker(join(scripts, "look-thread.js"), {
        workerData: dataRoot,
        resourceLimits: { maxYoungGenerationSizeMb: 4 },
      });
      thread.postMessage(paths);
      return (await once(thread, "message"))[0];
    },
    read: (job, options) => perform<Reading>({ read: job, options }),
    find: () => perform<FoundPlace[]>({ find: true }),
    stop() {
      void thread?.terminate();
      for (const reader of readers) if (reader.connected) reader.disconnect();
    },
  };
}
