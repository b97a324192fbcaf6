import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../support/server";
import { seconds, show } from "./measure";

const IDLE_MS = 15_000;

/** Proportional set size, which Linux alone reports. */
function megabytesOf(pid) {
  return Math.round(Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]) / 1024);
}

export async function benchRestart(options, slug) {
  const began = performance.now();
  const server = await startServer(options);
  show("Restart, until healthy", seconds(performance.now() - began));
  await (await fetch(`${server.url}/agents/${slug}`, { headers: { authorization: `Bearer ${server.token}` } })).text();
  await sleep(IDLE_MS);
  if (process.platform === "linux") {
    const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").split(" ").filter(Boolean);
    show(
      "Idle memory, after serving the Mind page",
      [`app ${megabytesOf(server.pid)} MB`, ...children.map((pid) => `database ${megabytesOf(pid)} MB`)].join(", "),
    );
  }
  await server.stop();
}
