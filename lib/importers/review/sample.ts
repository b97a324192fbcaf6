// A small sample of a home, for reviews: what its commits say, and the start and end of its most telling files.
// Files are chosen by how often they change. Whatever the plan holds back as private stays out of this too.

import { greatest, groups, rollups, sort, sum } from "d3-array";
import { shapeOf, startAndEnd } from "../../mind/review/passages";
import type { HomeSample } from "../../schema/review/sample";
import { SAMPLE_LIMITS as MOST } from "../../schema/review/terms";
import { readHead } from "../bytes/head";
import { whyPrivate, withoutPrivateLines } from "../documents/private-files";
import { publicTextOf } from "../documents/private-sections";
import type { GitCommit } from "../history/commits";
import { undefinedIfUnreadable } from "../log";
import type { ImportPlan } from "../plan";
import type { Choices } from "../plan/choices";
import { isAny, LOG_FILE, LOG_NAME, MARKDOWN, NOT_ITS_OWN, SCRATCH, SKILL_FILE, TEXT_FILE } from "../plan/conventions";
import { takenAs } from "../plan/describe";
import type { Item, LogFile, Root } from "../plan/folder";
import { whyLeftOut } from "../plan/walk";
import { clip, summarise } from "../privacy";

type Folder = Root & { kind: "folder" };
type Changed = HomeSample["changed"][number] & { weight: number };

/** In days with commits. A change counts half as much for every `halfLife` of them that have passed. */
const DAYS = { read: 60, ofSubjects: 30, halfLife: 5 };
const MOST_COMMITS_READ = 3000;
const WHOLE_BYTES = 64 * 1024;
const MOST_OF_A_FOLDER = 4;

/** The most telling first. */
const IDENTITY = [
  /(?:^|\/)(?:soul|identity|mission|purpose|vision|charter|goals?|objectives|okrs?|constitution|persona(?:lity)?)\.(?:md|txt)$/i,
  /(?:^|\/)(?:heartbeat|(?:\w+[_-])?prompt|agents?|claude|gemini)\.(?:md|txt)$/i,
  /^readme\.md$/i,
];
const TELLS_OF_STATE =
  /status|state|progress|todo|tasks?|backlog|memory|consensus|incident|errors?|failures?|block|learning|heartbeat|inbox|help/i;
const NEVER_TELLING = [
  NOT_ITS_OWN,
  SCRATCH,
  SKILL_FILE,
  /(?:^|[/._-])(?:config|settings|package|tsconfig|manifest|lock|licen[cs]e|requirements|models|providers|accounts?|auth|tokens?|devices?|pairing|sessions)(?:[._-][^/]*)?\.(?:json|txt)$|^\.github\/|\.html?$/i,
  /(?:^|\/)(?:openclaw|opencode|\.?mcp)\.json$/i,
];
/** The plan gives these reasons for files that are no history, and no secret either. */
const HARMLESS = /^(?!private|about the owner|ignored by git|left out by you|another agent|tests, examples)/;
const ABOUT_THE_OWNER = /^---\n(?:.*\n)*?type: *["']?user\b/;

async function latestCommits(root: Folder): Promise<GitCommit[]> {
  const repository = await root.repository?.();
  const [commits, days]: [GitCommit[], Set<string>] = [[], new Set()];
  try {
    for await (const commit of typeof repository === "object" ? repository.commits() : []) {
      if (days.add(commit.at.slice(0, 10)).size > DAYS.read || commits.push(commit) === MOST_COMMITS_READ) break;
    }
  } catch (error) {
    undefinedIfUnreadable(error);
  }
  return sort(commits, ({ at }) => -Date.parse(at));
}

/** Whether a path may be named, and its file read. */
function opennessIn(root: Root, { passedOver, taken }: ImportPlan, choices: Choices): (path: string) => boolean {
  const closed = new Set([
    ...passedOver.flatMap((passed) =>
      passed.root === root && !(passed.canBeTaken && !passed.isUnwanted && HARMLESS.test(passed.reason))
        ? passed.name
        : [],
    ),
    // What was said in a conversation is never kept whole.
    ...taken.flatMap(({ file, format }) =>
      file.root === root && (!format || format.isTranscript || format.name === "chat") ? file.name : [],
    ),
  ]);
  const known = new Map<string, boolean>();
  const isOpen = (path: string): boolean => {
    if (path === "") return true;
    const open =
      known.get(path) ??
      (isOpen(path.replace(/[^/]+\/?$/, "")) && !closed.has(path) && !whyLeftOut(root, path, choices));
    known.set(path, open);
    return open;
  };
  return (path) => path.length <= MOST.pathLength && !path.startsWith('"') && isOpen(path);
}

function daysOf(dated: { at: string }[]): string[] {
  return [...new Set(dated.map(({ at }) => at.slice(0, 10)))];
}

/** Files whose names differ only in a date or a number count as one, the latest of them. */
function changesIn(commits: GitCommit[], isOpen: (path: string) => boolean): Changed[] {
  const changes = commits.flatMap(({ at, changes: own }) =>
    own.filter(({ path, status }) => status !== "D" && isOpen(path)).map(({ path }) => ({ path, at })),
  );
  const ages = new Map(daysOf(commits).map((day, age) => [day, age]));
  const series = groups(changes, ({ path }) => shapeOf(path)).map(([, own]) => {
    const at = own[0]?.at ?? "";
    const path = greatest(own.filter((one) => one.at === at).map((one) => one.path)) ?? "";
    const days = daysOf(own);
    const weight =
      sum(days, (day) => 0.5 ** (Number(ages.get(day)) / DAYS.halfLife)) * (own.length / days.length) ** 0.25;
    return { path, days: days.length, at: new Date(at).toISOString(), weight };
  });
  return sort(series, ({ weight }) => -weight);
}

function subjectsOf(commits: GitCommit[], isOpen: (path: string) => boolean): HomeSample["commits"] {
  const subjects: HomeSample["commits"] = [];
  let last = "";
  const days = daysOf(commits).slice(0, DAYS.ofSubjects);
  for (const { at, subject, changes } of commits.filter(({ at }) => days.includes(at.slice(0, 10)))) {
    const shape = `${at.slice(0, 10)} ${shapeOf(subject)}`;
    const same = shape === last ? subjects.at(-1) : undefined;
    const paths = changes.map(({ path }) => path).filter(isOpen);
    const text = summarise(withoutPrivateLines(subject)) ?? "";
    if (same) same.times += 1;
    else subjects.push({ at: new Date(at).toISOString(), text, times: 1, paths: paths.length > 3 ? [] : paths });
    last = shape;
  }
  return subjects.slice(0, MOST.commits);
}

async function fileAt(root: Folder, path: string): Promise<LogFile | undefined> {
  let item: Item | undefined = root;
  for (const name of path.split("/")) {
    const items: Item[] | string = item?.kind === "folder" ? await item.items() : [];
    item = typeof items === "string" ? undefined : items.find((other) => other.name === name);
  }
  const file = item?.kind === "file" ? await item.open() : undefined;
  return typeof file === "object" ? file : undefined;
}

/** Private sections are found before anything is cut, and so a long document's end counts from its last top heading on. */
async function textOf(file: LogFile): Promise<string | undefined> {
  const read = async (start: number): Promise<string> =>
    new TextDecoder().decode(await readHead(file.open(start), WHOLE_BYTES)).replace(/\r\n?/g, "\n");
  const start = await read(0);
  const isLong = file.size > WHOLE_BYTES;
  const end = isLong ? (await read(file.size - WHOLE_BYTES)).replace(/^.*\n/, "") : "";
  if (/[\0\uFFFD]/.test(start.slice(0, 2000)) || ABOUT_THE_OWNER.test(start) || whyPrivate(start + end))
    return undefined;
  const [first = "", last = ""] = [start, end.slice(Math.max(0, end.search(/^#{1,2} /m)))].map(publicTextOf);
  const text = `${first}${isLong ? `\n…\n${last}` : ""}`
    .replace(/^[ \t]+/gm, "")
    .replace(/.{400,}/g, (line) => (MARKDOWN.test(file.path) ? line : startAndEnd(line, 400).replaceAll("\n", " ")));
  return clip(startAndEnd(text, MOST.textLength - 10), MOST.textLength).trim() || undefined;
}

async function read(
  root: Folder,
  wanted: Omit<HomeSample["files"][number], "text">[],
  most: number,
): Promise<HomeSample["files"]> {
  const files: HomeSample["files"] = [];
  const folderOf = (path: string): string => path.replace(/[^/]*$/, "");
  for (const one of wanted) {
    if (files.length === most) break;
    const folder = folderOf(one.path);
    if (folder !== "" && files.filter(({ path }) => folderOf(path) === folder).length === MOST_OF_A_FOLDER) continue;
    const file = await fileAt(root, one.path);
    const text = file && (await textOf(file).catch(undefinedIfUnreadable));
    if (text && !files.some((other) => other.text === text)) files.push({ ...one, text });
  }
  return files;
}

function planOf(root: Root, { taken, passedOver }: ImportPlan, isOpen: (path: string) => boolean): HomeSample["plan"] {
  const lines = [
    ...taken.map((one) => ({ ...one.file, isTaken: true, why: takenAs(one) })),
    ...passedOver.filter(({ name }) => isOpen(name)).map((one) => ({ ...one, isTaken: false, why: one.reason })),
  ].filter((line) => line.root === root && !line.name.endsWith(".git") && !SKILL_FILE.test(line.name));
  const patternOf = (name: string): string =>
    name.includes("/") ? name.replace(/[^/]*?(\.\w+)?$/, "*$1").replace(/[^/]*\d{3}[^/]*(?=\/)/g, "*") : name;
  const alike = rollups(
    lines,
    (same) => same,
    ({ name, isTaken }) => `${isTaken} ${patternOf(name)}`,
  );
  return sort(alike, ([, same]) => -same.length)
    .flatMap(([, same]) =>
      same.slice(0, 1).map(({ name, isTaken, why }) => ({
        pattern: clip(same.length > 1 ? patternOf(name) : name, MOST.pathLength),
        files: same.length,
        isTaken,
        why: clip(why, 100),
      })),
    )
    .slice(0, MOST.planLines);
}

/** It is empty for a folder of plain logs, where no agent lives. */
export async function sampleOf(root: Folder, plan: ImportPlan, choices: Choices): Promise<HomeSample> {
  const isOpen = opennessIn(root, plan, choices);
  const own = plan.taken.filter(({ file }) => file.root === root && !file.isDeleted);
  const names = [...own.map(({ file }) => file), ...plan.passedOver.filter((passed) => passed.root === root)].map(
    ({ name }) => name,
  );
  const commits = names.includes(".git") && !whyLeftOut(root, ".git", choices) ? await latestCommits(root) : [];
  const changed = changesIn(commits, isOpen);
  const depthOf = (path: string): number => path.split("/").length;
  const near = names.filter((name) => depthOf(name) <= 3 && isOpen(name) && !isAny(NEVER_TELLING, name));

  const rankOf = (path: string): number => IDENTITY.findIndex((pattern) => pattern.test(path));
  const selves = sort(
    near.filter((path) => rankOf(path) >= 0),
    depthOf,
    rankOf,
  );
  if (commits.length === 0 && selves.length === 0)
    return { source: root.source, commits: [], changed: [], files: [], plan: [] };

  // A day's note is among the records already.
  const notes = new Set(
    own.flatMap(({ file, format, options }) =>
      format?.name === "output" || (format?.name === "journal" && options.datedBy !== "headings") ? file.name : [],
    ),
  );
  const isTelling = (path: string): boolean =>
    isAny([TEXT_FILE, LOG_FILE, LOG_NAME], path) && !isAny(NEVER_TELLING, path) && !notes.has(path) && rankOf(path) < 0;
  const weightOf = ({ path, weight }: Changed): number =>
    (weight * (TELLS_OF_STATE.test(path.split("/").at(-1) ?? "") ? 2 : 1) * (MARKDOWN.test(path) ? 1.5 : 1)) /
    Math.sqrt(depthOf(path));
  const often = sort(
    changed.filter(({ path }) => isTelling(path)),
    (one) => -weightOf(one),
  );
  // Without commits nothing shows what changes, and names have to do.
  const named =
    commits.length > 0
      ? []
      : sort(
          near.filter((path) => isTelling(path) && TELLS_OF_STATE.test(path)),
          depthOf,
        );
  const changing = [...often, ...named.map((path) => ({ path, at: null }))];
  return {
    source: root.source,
    commits: subjectsOf(commits, isOpen),
    changed: changed.slice(0, MOST.changed).map(({ weight: _, ...change }) => change),
    files: [
      ...(await read(
        root,
        selves.map((path) => ({ path, at: null, isIdentity: true })),
        MOST.identityFiles,
      )),
      ...(await read(
        root,
        changing.map(({ path, at }) => ({ path, at, isIdentity: false })),
        MOST.changingFiles,
      )),
    ],
    plan: planOf(root, plan, isOpen),
  };
}
