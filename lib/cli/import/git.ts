// Everything that is asked of git. The repository may be a stranger's, so nothing that its configuration names is run.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { basename, dirname } from "node:path";
import { createInterface } from "node:readline";
import { text as textOf } from "node:stream/consumers";
import { pairs } from "d3-array";
import type { GitCommit, Repository } from "../../importers/history/commits";
import { type Commit, UnreadableLog, undefinedIfUnreadable } from "../../importers/log";

const SETTINGS = [
  "core.fsmonitor=false",
  "core.quotePath=false",
  "log.showSignature=false",
  "log.follow=false",
  "log.showRoot=true",
];
export const LOG = [
  "log",
  "--no-merges",
  "--no-color",
  "--no-ext-diff",
  "--no-textconv",
  "--no-notes",
  "--encoding=UTF-8",
];
const RAW = ["--raw", "--no-abbrev", "--no-renames", "--relative"];
const RAW_LINE = /^:\d+ \d+ (\w+) (\w+) ([A-Z])\d*\t(.+)$/;
const MOST_VERSIONS = 5000;
const A_FEW_LINES = 4;
const MOST_BLOB_BYTES = 16 * 1024 * 1024;
const IDLE_MS = 300;

function startGit(folder: string, args: string[]): ChildProcessWithoutNullStreams {
  // A git hook that runs the import has variables set which name its own repository.
  const own = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  // A partial clone would fetch what it lacks, by whatever program its configuration names.
  const env = { ...Object.fromEntries(own), GIT_ALLOW_PROTOCOL: "", GIT_NO_LAZY_FETCH: "1" };
  const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
  const git = spawn("git", ["--no-pager", ...settings, ...args], { cwd: folder, env: env as never });
  git.stdin.on("error", () => undefined);
  return git;
}

async function* linesOfGit(folder: string, args: string[]): AsyncGenerator<string> {
  const git = startGit(folder, args);
  const complaint = textOf(git.stderr).catch(() => "");
  const ended = new Promise<number | null>((resolve) => git.once("close", resolve).once("error", () => resolve(null)));
  try {
    yield* createInterface({ input: git.stdout, crlfDelay: Infinity });
    const code = await ended;
    const cause = git.pid ? /^(?:fatal|error): (.*)/m.exec(await complaint)?.[1] : "git is not installed";
    if (code !== 0) throw new UnreadableLog(`git cannot read it all (${cause ?? "it stopped"})`);
  } finally {
    git.kill();
  }
}

/** Outside a repository, or without git, there is nothing. */
export async function outputOfGit(folder: string, args: string[]): Promise<string[]> {
  const lines: string[] = [];
  try {
    for await (const line of linesOfGit(folder, args)) lines.push(line);
  } catch (error) {
    undefinedIfUnreadable(error);
  }
  return lines;
}

/** Reads blobs through one process, which ends when none has been asked for in a while. */
function blobReader(folder: string): Repository["blob"] {
  let open: { git: ChildProcessWithoutNullStreams; chunks: AsyncIterator<Buffer> } | undefined;
  let idle: NodeJS.Timeout | undefined;
  const close = (): void => {
    open?.git.kill();
    open = undefined;
  };
  return async (id) => {
    clearTimeout(idle);
    if (!open) {
      const git = startGit(folder, ["cat-file", "--batch"]).on("error", () => undefined);
      git.stderr.resume();
      open = { git, chunks: git.stdout[Symbol.asyncIterator]() };
    }
    const { git, chunks } = open;
    git.stdin.write(`${id}\n`);
    const parts: Buffer[] = [];
    for (let length = 0; ; ) {
      const { done, value } = await chunks.next().catch(() => ({ done: true, value: undefined }));
      if (value) parts.push(value);
      length += value?.length ?? 0;
      const [header = "", size] = /^\w+ blob (\d+)\n/.exec(parts[0]?.toString("latin1", 0, 100) ?? "") ?? [];
      if (done || !size || Number(size) > MOST_BLOB_BYTES) return void close();
      if (length <= header.length + Number(size)) continue;
      idle = setTimeout(close, IDLE_MS);
      return Buffer.concat(parts).subarray(header.length, -1);
    }
  };
}

async function* commitsIn(folder: string, isPart: boolean): AsyncGenerator<GitCommit> {
  const format =
    "--format=%x00%H%x00%aI%x00%an <%ae>%x00%(trailers:key=Co-authored-by,valueonly,unfold,separator=%x2C)%x00%s";
  let commit: GitCommit | undefined;
  for await (const line of linesOfGit(folder, [...LOG, ...RAW, format, "HEAD", "--", ...(isPart ? ["."] : [])])) {
    const [, before = "", after = "", status = "", path] = RAW_LINE.exec(line) ?? [];
    if (path) commit?.changes.push({ path, status, blob: status === "D" ? before : after });
    if (!line.startsWith("\0")) continue;
    if (commit) yield commit;
    // A copy, since a part of a string would keep the whole of git's output alive.
    const [, id = "", at = "", author = "", coAuthors = "", subject = ""] = structuredClone(line).split("\0");
    commit = Number.isNaN(Date.parse(at)) ? undefined : { id, at, author, coAuthors, subject, changes: [] };
  }
  if (commit) yield commit;
}

/** The repository that a folder is or lies in, or else why it cannot be read. One without commits is none. */
export async function repositoryAt(folder: string): Promise<Repository | string | undefined> {
  const lines: string[] = [];
  try {
    for await (const line of linesOfGit(folder, ["rev-parse", "--show-prefix", "HEAD"])) lines.push(line);
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    return /unknown revision/.test(error.message) ? undefined : error.message;
  }
  const [prefix, head = ""] = lines;
  return { head, commits: () => commitsIn(folder, prefix !== ""), blob: blobReader(folder) };
}

function logOfFile(path: string, ...more: string[]): Promise<string[]> {
  const most = `--max-count=${MOST_VERSIONS}`;
  return outputOfGit(dirname(path), [
    ...LOG,
    ...RAW,
    ...more,
    "--format=",
    most,
    "HEAD",
    "--",
    `:(literal)${basename(path)}`,
  ]);
}

async function* textsOf(blobs: string[], path: string): AsyncGenerator<string> {
  const blob = blobReader(dirname(path));
  for (const id of blobs) {
    const bytes = await blob(id);
    if (bytes) yield new TextDecoder().decode(bytes);
  }
}

export async function* versionsInGit(path: string): AsyncGenerator<string> {
  const blobs = (await logOfFile(path)).flatMap((line) => {
    const [, , after, status] = RAW_LINE.exec(line) ?? [];
    return after && status !== "D" ? after : [];
  });
  yield* textsOf(blobs, path);
}

/** What a file held before each commit that took more than a few lines out of it. */
export async function* overwrittenInGit(path: string): AsyncGenerator<string> {
  const blobs = pairs(await logOfFile(path, "--numstat")).flatMap(([raw, counts]) => {
    const [before, removed] = [RAW_LINE.exec(raw)?.[1], /^\d+\t(\d+)\t/.exec(counts)?.[1]];
    return before && Number(removed) > A_FEW_LINES ? before : [];
  });
  yield* textsOf(blobs, path);
}

/** The commit that brought each heading of a file. */
export async function linesInGit(path: string): Promise<Map<string, Commit>> {
  const blame = ["blame", "--no-textconv", "--line-porcelain", "HEAD", "--", basename(path)];
  const commits = new Map<string, Commit>();
  let [id, at] = ["", ""];
  for (const line of await outputOfGit(dirname(path), blame)) {
    if (/^[\da-f]{40,64} /.test(line)) id = line.slice(0, 40);
    else if (line.startsWith("author-time ")) at = new Date(Number(line.slice(12)) * 1000).toISOString();
    else if (line.startsWith("\t#")) commits.set(line.trim(), { id, at });
  }
  return commits;
}
