// A small sample of a home, for reviews: what its commits say, and the start and end of its most telling files.
// Whatever the plan holds back as private stays out of this too, and so do conversations and the inputs of calls.

import { groups, sort } from "d3-array";
import { startAndEnd } from "../../mind/review/passages";
import type { HomeSample } from "../../schema/review/sample";
import { SAMPLE_LIMITS as MOST } from "../../schema/review/terms";
import { readHead } from "../bytes/head";
import { isChatText } from "../chat/markdown";
import { whyPrivate } from "../documents/private-files";
import { publicTextOf } from "../documents/private-sections";
import { isWitness } from "../history/format";
import { fileName, undefinedIfUnreadable } from "../log";
import type { ImportPlan } from "../plan";
import type { Choices } from "../plan/choices";
import { isAny, LOG_FILE, LOG_NAME, MARKDOWN, NOT_ITS_OWN, SCRATCH, SKILL_FILE, TEXT_FILE } from "../plan/conventions";
import { takenAs } from "../plan/describe";
import { itemAt, type LogFile, type Root } from "../plan/folder";
import type { Taken } from "../plan/verdict";
import { whyLeftOut } from "../plan/walk";
import { clip } from "../privacy";
import { type Changed, changesIn, latestCommits, sinceCodeIn, subjectsOf } from "./commits";

type Folder = Root & { kind: "folder" };
type Wanted = Omit<HomeSample["files"][number], "text">;

const WHOLE_BYTES = 64 * 1024;
const LONGEST_LINE_OF_DATA = 400;
const MOST_OF_A_FOLDER = 4;
const DEEPEST_BY_NAME = 3;
/** An identity file that changed on so many days is a status file too, and is dated like one. */
const LIVE_DAYS = 3;

/** The most telling first. */
const IDENTITY = [
  /(?:^|\/)(?:soul|identity|mission|purpose|vision|charter|goals?|objectives|okrs?|constitution|persona(?:lity)?)\.(?:md|txt)$/i,
  /(?:^|\/)(?:heartbeat|(?:\w+[_-])?prompt|agents?|claude|gemini)\.(?:md|txt)$/i,
  /^readme\.md$/i,
];
const TELLS_OF_STATE =
  /(?:status|state|progress|todo|tasks?|backlog|memory|consensus|incident|errors?|failures?|block|learning|heartbeat|result|help)[^/]*$/i;
const NEVER_TELLING = [
  NOT_ITS_OWN,
  SCRATCH,
  SKILL_FILE,
  /(?:^|[/._-])(?:config|settings|lock|licen[cs]e|requirements|accounts?|auth|tokens?|sessions)(?:[._-][^/]*)?\.(?:json|txt)$/i,
  /^\.github\/|\.html?$/i,
];
const HELD_BACK =
  /^(?:private|about the owner|ignored by git|left out by you|another agent|tests, examples|part of a session)/;
const ABOUT_THE_OWNER = /^---\n(?:.*\n)*?type: *["']?user\b/;
const TURNS_OR_CALLS = /"role": ?"(?:user|assistant)"|"(?:args|arguments|tool_calls|tool_input)": ?[[{"]/;

function depthOf(path: string): number {
  return path.split("/").length;
}

function rankAsIdentity(path: string): number {
  return IDENTITY.findIndex((pattern) => pattern.test(path));
}

/** Of a log, the records keep all that may be kept. */
function isLog({ format, rows, options }: Taken): boolean {
  if (!format || format.isTranscript || format.name === "chat" || rows === "attempts" || options.session) return true;
  return !(rows || isWitness(format) || format.name === "memory" || format.name === "skill");
}

/** A day's note and a run's output are among the records already. */
function isRecorded({ format, options }: Taken): boolean {
  return format?.name === "output" || (format?.name === "journal" && options.datedBy !== "headings");
}

async function fileAt(root: Folder, path: string): Promise<LogFile | undefined> {
  const item = await itemAt(root, path);
  const file = item?.kind === "file" ? await item.open() : undefined;
  return typeof file === "object" ? file : undefined;
}

/** Null if it is private. A section's heading says whether it is, so the end of a long document begins at a heading. */
async function textOf(file: LogFile, isIdentity: boolean): Promise<string | null> {
  const read = async (start: number): Promise<string> =>
    new TextDecoder().decode(await readHead(file.open(start), WHOLE_BYTES)).replace(/\r\n?/g, "\n");
  const isLong = file.size > WHOLE_BYTES;
  const [start, end] = [await read(0), isLong ? (await read(file.size - WHOLE_BYTES)).replace(/^.*\n/, "") : ""];
  if (ABOUT_THE_OWNER.test(start) || whyPrivate(start + end)) return null;
  if (/[\0\uFFFD]/.test(start.slice(0, 2000)) || TURNS_OR_CALLS.test(start + end) || isChatText(start)) return "";
  const pieces = isLong ? [start, end.slice(Math.max(0, end.search(/^#{1,2} /m)))] : [start];
  const lines = pieces.map(publicTextOf).join("\n…\n").split("\n");
  const longest = MARKDOWN.test(file.path) ? MOST.textLength : LONGEST_LINE_OF_DATA;
  const text = lines.map((line) => startAndEnd(line.trim(), longest).replaceAll("\n", " ")).join("\n");
  // Redacting it again on arrival must not make it too long.
  return startAndEnd(text, MOST.textLength - 200, isIdentity).trim();
}

class Home {
  private readonly taken: Taken[];
  private readonly passed: ImportPlan["passedOver"];
  private readonly closed: Set<string>;
  private readonly leftOut = new Map<string, boolean>();

  constructor(
    private readonly root: Folder,
    plan: ImportPlan,
    private readonly choices: Choices,
  ) {
    this.taken = plan.taken.filter(({ file }) => file.root === root && !file.isDeleted);
    this.passed = plan.passedOver.filter((passed) => passed.root === root);
    const held = this.passed.filter(
      ({ canBeTaken, isUnwanted, reason }) => !canBeTaken || isUnwanted || HELD_BACK.test(reason),
    );
    this.closed = new Set(held.map(({ name }) => name));
  }

  /** Whether a path may be named, and its file read. */
  readonly isOpen = (path: string): boolean => {
    if (path === "") return true;
    if (path.length > MOST.pathLength || path.startsWith('"') || this.closed.has(path)) return false;
    if (!this.isOpen(path.replace(/[^/]*\/?$/, ""))) return false;
    if (!this.leftOut.has(path)) this.leftOut.set(path, whyLeftOut(this.root, path, this.choices) !== undefined);
    return !this.leftOut.get(path);
  };

  get names(): string[] {
    return [...this.taken.map(({ file }) => file.name), ...this.passed.map(({ name }) => name)];
  }

  /** Data may be anybody's, so it is read only if it is history or is named as state. */
  tellingAmong<Dated extends { path: string }>(candidates: Dated[]): Dated[] {
    const taken = new Map(this.taken.map((one) => [one.file.name, one]));
    return candidates.filter(({ path }) => {
      const own = taken.get(path);
      if (isAny(NEVER_TELLING, path) || rankAsIdentity(path) >= 0 || (own && (isLog(own) || isRecorded(own))))
        return false;
      return LOG_FILE.test(path) ? own !== undefined || TELLS_OF_STATE.test(path) : isAny([TEXT_FILE, LOG_NAME], path);
    });
  }

  async read(wanted: Wanted[], most: number): Promise<HomeSample["files"]> {
    const files: HomeSample["files"] = [];
    for (const one of wanted) {
      if (files.length === most) break;
      const folder = one.path.slice(0, -fileName(one.path).length);
      if (folder && files.filter(({ path }) => path === folder + fileName(path)).length === MOST_OF_A_FOLDER) continue;
      const file = await fileAt(this.root, one.path);
      const text = file && (await textOf(file, one.isIdentity).catch(undefinedIfUnreadable));
      if (text === null) this.closed.add(one.path);
      if (text && !files.some((other) => other.text === text)) files.push({ ...one, text });
    }
    return files;
  }

  /** Like files are one line, under a pattern that `--take` and `--skip` understand. */
  plan(): HomeSample["plan"] {
    const lines = [
      ...this.taken.map((one) => ({ name: one.file.name, isTaken: true, why: takenAs(one) })),
      ...this.passed.map(({ name, reason }) => ({ name, isTaken: false, why: reason })),
    ].filter(({ name }) => this.isOpen(name) && !name.endsWith(".git") && !SKILL_FILE.test(name));
    const patternOf = (name: string): string =>
      name.includes("/") ? name.replace(/[^/]*?(\.\w+)?$/, "*$1").replace(/[^/]*\d{3}[^/]*(?=\/)/g, "*") : name;
    const alike = groups(lines, ({ name, isTaken }) => `${isTaken} ${patternOf(name)}`).map(([, same]) => same);
    return sort(alike, ({ length }) => -length)
      .slice(0, MOST.planLines)
      .flatMap((same) =>
        same.slice(0, 1).map(({ name, isTaken, why }) => ({
          pattern: same.length > 1 ? patternOf(name) : name,
          files: same.length,
          isTaken,
          why: clip(why, 100),
        })),
      );
  }
}

/** Of files that change alike, prose that is named as state and lies near the top tells most. */
function weightOf({ path, weight }: Changed): number {
  return (weight * (TELLS_OF_STATE.test(path) ? 2 : 1) * (MARKDOWN.test(path) ? 1.5 : 1)) / Math.sqrt(depthOf(path));
}

/** It is empty for a folder of plain logs, where no agent lives. */
export async function sampleOf(root: Folder, plan: ImportPlan, choices: Choices): Promise<HomeSample> {
  const home = new Home(root, plan, choices);
  const { names, isOpen } = home;
  const repository = names.includes(".git") && isOpen(".git") ? await root.repository?.() : undefined;
  const commits = typeof repository === "object" ? await latestCommits(repository) : [];
  const near = sort(
    names.filter((name) => depthOf(name) <= DEEPEST_BY_NAME && isOpen(name)),
    depthOf,
    rankAsIdentity,
  );
  const selves = near.filter((path) => rankAsIdentity(path) >= 0 && !isAny(NEVER_TELLING, path));
  const { source } = root;
  if (commits.length === 0 && selves.length === 0) return { source, commits: [], changed: [], files: [], plan: [] };

  const changed = changesIn(commits, isOpen);
  // Without commits nothing shows what changes, and names have to do.
  const named = near.filter((path) => TELLS_OF_STATE.test(path)).map((path) => ({ path, at: null }));
  const changing = home.tellingAmong<Omit<Wanted, "isIdentity">>(
    commits.length > 0 ? sort(changed, (one) => -weightOf(one)) : named,
  );
  const live = new Map(changed.filter(({ days }) => days >= LIVE_DAYS).map(({ path, at }) => [path, at]));
  const files = [
    ...(await home.read(
      selves.map((path) => ({ path, at: live.get(path) ?? null, isIdentity: true })),
      MOST.identityFiles,
    )),
    ...(await home.read(
      changing.map(({ path, at }) => ({ path, at, isIdentity: false })),
      MOST.changingFiles,
    )),
  ];
  const listed = changed.filter(({ path }) => isOpen(path)).slice(0, MOST.changed);
  return {
    source,
    files,
    commits: subjectsOf(commits, isOpen),
    sinceCode: sinceCodeIn(commits, isOpen),
    changed: listed.map(({ weight: _, ...change }) => change),
    plan: home.plan(),
  };
}
