import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range, sum } from "d3-array";
import { writeFiles } from "../support/scratch";
import { startServer } from "../support/server";
import { seconds, show, spread, summarise, timed } from "./measure";

const FILES = 20_000;
const IDLE_MS = 120_000;
const TICK_MS = 10;

const nameOf = (index) =>
  `-home-dev-project-${index % 100}/00000000-0000-4000-8000-${String(index).padStart(12, "0")}.jsonl`;

function call(index, step) {
  const content = [{ type: "tool_use", id: `toolu_${index}_${step}`, name: "Read", input: {} }];
  const line = {
    type: "assistant",
    sessionId: nameOf(index).slice(-42, -6),
    uuid: `${index}-${step}`,
    parentUuid: null,
    timestamp: new Date(Date.now() - index * 600_000).toISOString(),
    message: { id: `msg_${index}_${step}`, role: "assistant", content },
  };
  return `${JSON.stringify(line)}\n`;
}

/** The server's own process, with its threads and the children that have ended. Linux only. */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return sum(fields.slice(11, 15), Number) * TICK_MS;
}

async function showIdle(name, { pid }) {
  await sleep(IDLE_MS / 2);
  const before = cpuOf(pid);
  await sleep(IDLE_MS);
  const share = (100 * (cpuOf(pid) - before)) / IDLE_MS;
  const [own, ...children] = execFileSync("ps", ["-o", "rss=", "--pid", `${pid}`, "--ppid", `${pid}`], {
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  show(name, `${share.toFixed(2)}% of a core, ${Math.round(Number(own) / 1024)} MB, ${children.length} child`);
}

export async function benchFollowing() {
  const folder = writeFiles(Object.fromEntries(range(FILES).map((index) => [nameOf(index), call(index, 0)])));
  const server = await startServer();
  const mindpage = (...args) => server.mindpage(args);
  const calls = async () => (await server.request("GET /api/v1/agents/{agent}/mind", { agent: "many" })).attempts.total;
  show("First reading of 20,000 files", seconds(await timed(() => mindpage("serve", folder, "--agent", "many"))));
  await showIdle("Idle, following them", server);

  const untilShown = async (round) => {
    appendFileSync(join(folder, nameOf(round)), call(round, 1));
    while ((await calls()) <= FILES + round) await sleep(500);
  };
  const delays = [];
  for (const round of range(3)) delays.push(await timed(() => untilShown(round)));
  show("Until a new line shows", spread(summarise(delays)));

  await mindpage("unfollow", folder);
  await showIdle("Idle, following nothing", server);
  await server.stop();
}
