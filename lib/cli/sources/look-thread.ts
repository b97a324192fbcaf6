// A drive that hangs holds up this thread, and not the server's.

import { parentPort, workerData } from "node:worker_threads";
import { look } from "./look";

parentPort?.on("message", (paths: string[]) => parentPort?.postMessage(look(paths, workerData)));
