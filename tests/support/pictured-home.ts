// A made-up agent's home, for the README's picture: ten weeks of Claude Code transcripts.

import { bisect, cumsum, range } from "d3-array";
import { randomLcg } from "d3-random";

const DAY_MS = 86_400_000;
const DAYS = 70;

const bash = (command) => ({ name: "Bash", input: { command } });
const failing = (rate, error) => ({ rate, error });
/** Each step is a call, how often it fails, and with what. */
const STEPS = {
  read: { name: "Read", input: { file_path: "/srv/almanac/src/tides.ts" }, ...failing(0.01, "File does not exist.") },
  search: { name: "Grep", input: { pattern: "station" }, ...failing(0, "") },
  edit: {
    name: "Edit",
    input: { file_path: "/srv/almanac/src/tides.ts", old_string: "a", new_string: "b" },
    ...failing(0.07, "String to replace not found in file."),
  },
  test: { ...bash("npm test"), ...failing(0.3, "Exit code 1\n1 failed, 40 passed") },
  lint: { ...bash("npm run lint"), ...failing(0.12, "Exit code 1\nFound 1 error.") },
  build: { ...bash("npm run build"), ...failing(0.06, "Exit code 2\nFound 1 error.") },
  commit: { ...bash("git commit -am 'Update the almanac'"), ...failing(0.02, "Exit code 1\nnothing to commit") },
  fetch: { name: "WebFetch", input: { url: "https://example.org/tides" }, ...failing(0.18, "The station is offline") },
  query: {
    ...bash("sqlite3 almanac.db 'select count(*) from tide'"),
    ...failing(0.4, "Exit code 1\nError: no such column: height_m"),
  },
  install: { ...bash("npm install"), ...failing(0.04, "Exit code 1\nnpm error ERESOLVE") },
  chart: { ...bash("gnuplot tides.plt"), ...failing(1, "Exit code 127\nbash: gnuplot: command not found") },
  delegate: { name: "Task", input: { description: "Check the sources" }, ...failing(0.03, "The subagent gave up.") },
};

const WORK = [
  {
    share: 0.42,
    prompt: "Add the next station to the almanac",
    steps: "read search read edit edit lint build test commit",
  },
  { share: 0.26, prompt: "Fix the failing tide test", steps: "test read search edit test install commit" },
  { share: 0.2, prompt: "Explore new sources of tide data", steps: "fetch fetch read query delegate query" },
  { share: 0.12, prompt: "Review yesterday's changes", steps: "read search read lint chart" },
];

function transcript(random, sessionId, start, { prompt, steps }) {
  const lines = [];
  const add = (type, message, extra = {}) => {
    const [uuid, timestamp] = [`${sessionId}-${lines.length}`, new Date(start + lines.length * 20_000).toISOString()];
    const envelope = { parentUuid: lines.at(-1)?.uuid ?? null, cwd: "/srv/almanac", sessionId, version: "2.1.0" };
    lines.push({ ...envelope, type, message, uuid, timestamp, ...extra });
  };
  const reply = (block, stop_reason) => {
    const id = `${sessionId}-${lines.length}`;
    const usage = {
      input_tokens: 20,
      cache_creation_input_tokens: 4000,
      cache_read_input_tokens: 60_000,
      output_tokens: 500,
    };
    add(
      "assistant",
      { model: "claude-sonnet-4-5", id, role: "assistant", content: [block], stop_reason, usage },
      { requestId: id },
    );
  };
  const call = ({ name, input, rate, error }) => {
    const [id, is_error] = [`toolu-${sessionId}-${lines.length}`, random() < rate];
    reply({ type: "tool_use", id, name, input }, "tool_use");
    const content = is_error ? error : `Done, in ${lines.length} parts.`;
    add("user", { role: "user", content: [{ type: "tool_result", tool_use_id: id, content, is_error }] });
    return !is_error;
  };

  add("user", { role: "user", content: prompt });
  for (const name of steps.split(" ")) {
    const mayRetry = STEPS[name].rate < 1;
    if (!call(STEPS[name]) && mayRetry && call(STEPS.edit)) call({ ...STEPS[name], rate: 0.1 });
  }
  reply({ type: "text", text: "The almanac is up to date." }, "end_turn");
  return `${lines.map((line) => JSON.stringify(line)).join("\n")}\n`;
}

export function picturedHome(now = Date.now()) {
  const random = randomLcg(0.42);
  const bounds = cumsum(WORK, ({ share }) => share);
  const pickWork = () => WORK[bisect(bounds, random())];
  const transcripts = range(DAYS * 3).map((index) => {
    const sessionId = `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`;
    const start = now - ((index + 0.2) * DAY_MS) / 3;
    return [`projects/almanac/${sessionId}.jsonl`, transcript(random, sessionId, start, pickWork())];
  });
  return Object.fromEntries(transcripts);
}
