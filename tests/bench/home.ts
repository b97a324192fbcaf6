import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { range } from "d3-array";
import { randomLcg } from "d3-random";
import { newSlug } from "../support/agent";
import { startCli } from "../support/cli";
import { scratchFolder, writeFiles } from "../support/scratch";
import { seconds, show, timed } from "./measure";

const SIZE = { sessions: 276, callsEach: 348, entries: 453, learnings: 322 };
const COMMANDS = ["cargo test 2>&1 | tail -20", "git status --short", "grep -rn 'fn main' src | head", "cargo build"];
const WORDS = "hedge fence gate oak nail paint bee hive rain soil seed spade path wall pond frog moss stone".split(" ");

/** A generated home with as many sessions, calls and words as a real self-improving coder's, times `scale`. */
function writeHome(scale) {
  const random = randomLcg(0.5);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const prose = (words) =>
    range(words)
      .map(() => pick(WORDS) + Math.floor(random() * 300))
      .join(" ");
  const timeOf = (index, count) =>
    new Date(Date.UTC(2026, 0, 1) + Math.floor((index / (count * scale)) * 300 * 1440) * 60_000);
  const folder = scratchFolder();
  for (const index of range(SIZE.sessions * scale)) {
    const start = timeOf(index, SIZE.sessions);
    const at = (second) => new Date(+start + second * 1000).toISOString();
    const calls = range(SIZE.callsEach).map((call) =>
      JSON.stringify({
        args: { command: `${pick(COMMANDS)} # ${prose(5)}` },
        duration_ms: call,
        success: random() > 0.05,
        tool: "bash",
        ts: at(call * 5),
      }),
    );
    const name = `sessions/run-${at(0).replace(/[-:]|\.000/g, "")}`;
    const outcome = { ts: at(1800), session_type: "evolve", tasks_attempted: 2, tasks_succeeded: index % 3 };
    writeFiles(
      { [`${name}/outcome.json`]: JSON.stringify(outcome), [`${name}/audit.jsonl`]: `${calls.join("\n")}\n` },
      folder,
    );
  }
  const entries = range(SIZE.entries * scale).map(
    (index) => `## ${timeOf(index, SIZE.entries).toISOString().slice(0, 16)} — ${prose(4)}\n\n${prose(160)}\n`,
  );
  const learnings = range(SIZE.learnings * scale).map((index) =>
    JSON.stringify({ ts: timeOf(index, SIZE.learnings), takeaway: prose(170) }),
  );
  return writeFiles(
    { "JOURNAL.md": entries.reverse().join("\n"), "memory/learnings.jsonl": `${learnings.join("\n")}\n` },
    folder,
  );
}

/** The kernel's own record of a process's largest size, read until the process ends. */
async function peakMegabytes(child) {
  let peak = 0;
  const read = () => {
    peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? peak);
  };
  const timer = setInterval(read, 100);
  const [code] = await once(child, "exit").finally(() => clearInterval(timer));
  if (code !== 0) throw new Error(`The import ended with ${code}.`);
  return Math.round(peak / 1024);
}

/** A repository of `size` commits over 2,000 days, each of which adds a dated note to its day's folder. */
export function writeRepository(size) {
  const random = randomLcg(0.5);
  const prose = (words) =>
    range(words)
      .map(() => WORDS[Math.floor(random() * WORDS.length)])
      .join(" ");
  const data = (text) => `data ${text.length}\n${text}\n`;
  const commits = range(size).map((index) => {
    const at = new Date(Date.UTC(2020, 0, 1) + Math.floor((index / size) * 2000 * 1440) * 60_000);
    const [day, clock] = at.toISOString().slice(0, 16).split("T");
    const path = `memory/${day.replaceAll("-", "/")}/${day}-${clock.replace(":", "")}.md`;
    const subject = `${["feat", "fix", "docs"][index % 3]}: ${prose(5)}`;
    const author = `committer Sprout[bot] <sprout@example.org> ${+at / 1000 + 120} +0000`;
    return `commit refs/heads/main\n${author}\n${data(subject)}M 644 inline ${path}\n${data(`# ${prose(4)}\n\n${prose(80)}`)}`;
  });
  const cwd = scratchFolder();
  execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd });
  execFileSync("git", ["fast-import", "--quiet"], { cwd, input: commits.join("") });
  execFileSync("git", ["checkout", "--quiet", "main"], { cwd });
  return cwd;
}

async function measure(label, folder, agent, server) {
  let megabytes = 0;
  const elapsed = await timed(async () => {
    const child = startCli(["import", folder, "--agent", agent], { env: { MINDPAGE_DATA_DIR: server.dataDir } });
    child.stdout.resume();
    megabytes = await peakMegabytes(child);
  });
  show(label, `${seconds(elapsed)}, in ${megabytes} MB`);
}

export async function benchHome(server) {
  for (const scale of [1, 10]) {
    const calls = (SIZE.sessions * SIZE.callsEach * scale).toLocaleString("en");
    await measure(`A home of ${calls} calls`, writeHome(scale), newSlug(), server);
    const [folder, agent] = [writeRepository(20_000 * scale), newSlug()];
    await measure(
      `A home of ${(20_000 * scale).toLocaleString("en")} commits and as many notes`,
      folder,
      agent,
      server,
    );
    await measure("The same, when nothing changed", folder, agent, server);
  }
}
