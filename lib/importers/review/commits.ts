// What a home's latest commits show: their subjects, and which files keep changing.

import { greatest, groups, sort, sum } from "d3-array";
import { shapeOf } from "../../mind/review/passages";
import type { HomeSample } from "../../schema/review/sample";
import { SAMPLE_LIMITS } from "../../schema/review/terms";
import { withoutPrivateLines } from "../documents/private-files";
import type { GitCommit, Repository } from "../history/commits";
import { undefinedIfUnreadable } from "../log";
import { summarise } from "../privacy";

export type Changed = HomeSample["changed"][number] & { weight: number };

/** In days with commits. A change counts half as much for every `halfLife` of them that have passed. */
const DAYS = { read: 60, ofSubjects: 30, halfLife: 5 };
const MOST_READ = 3000;
/** A commit that touches so few files has them named, which shows one that only raises a counter. */
const FEW_PATHS = 3;
const MOST_CHANGES = 0.7;
const COMMITS_COMPARED = 100;
const CODE =
  /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|swift|rb|php|c|cc|cpp|h|cs|sh|ps1|html|s?css|vue|svelte|sql|exs?|lua|dart|zig|ya?ml|toml)$/i;

function dayOf({ at }: { at: string }): string {
  return at.slice(0, 10);
}

function daysOf(dated: { at: string }[]): string[] {
  return [...new Set(dated.map(dayOf))];
}

/** Newest first, whoever made them. */
export async function latestCommits(repository: Repository): Promise<GitCommit[]> {
  const [commits, days]: [GitCommit[], Set<string>] = [[], new Set()];
  try {
    for await (const commit of repository.commits()) {
      if (days.add(dayOf(commit)).size > DAYS.read || commits.push(commit) === MOST_READ) break;
    }
  } catch (error) {
    undefinedIfUnreadable(error);
  }
  return sort(commits, ({ at }) => -Date.parse(at));
}

/** The most changed first. Files whose names differ only in a date or a number count as one, the latest of them. */
export function changesIn(commits: GitCommit[], isOpen: (path: string) => boolean): Changed[] {
  const changes = commits.flatMap(({ at, changes: own }) =>
    own.filter(({ path, status }) => status !== "D" && isOpen(path)).map(({ path }) => ({ path, at })),
  );
  const ages = new Map(daysOf(commits).map((day, age) => [day, age]));
  const series = groups(changes, ({ path }) => shapeOf(path)).map(([, own]) => {
    const at = own[0]?.at ?? "";
    const path = greatest(own.filter((one) => one.at === at).map((one) => one.path)) ?? "";
    const days = daysOf(own);
    const lately = sum(days, (day) => 0.5 ** (Number(ages.get(day)) / DAYS.halfLife));
    return {
      path,
      days: days.length,
      at: new Date(at).toISOString(),
      weight: lately * (own.length / days.length) ** 0.25,
    };
  });
  return sort(series, ({ weight }) => -weight);
}

function changesCode({ changes }: GitCommit): boolean {
  return changes.some(({ path }) => CODE.test(path));
}

/** It names no paths unless a few account for most of the changes, and the commonest is no new work. */
export function sinceCodeIn(commits: GitCommit[], isOpen: (path: string) => boolean): HomeSample["sinceCode"] {
  const count = commits.findIndex(changesCode);
  const before = commits.slice(count, count + COMMITS_COMPARED);
  if (count <= 0 || !before[0] || before.length < COMMITS_COMPARED / 5) return undefined;
  const changed = commits.slice(0, count).flatMap(({ changes }) => changes.map(({ path }) => path));
  const usual = sort(groups(changed, shapeOf), ([, same]) => -same.length).slice(0, FEW_PATHS);
  const isFew = sum(usual, ([, same]) => same.length) >= MOST_CHANGES * changed.length;
  const isBookkeeping = before.some(({ changes }) => changes.some(({ path }) => shapeOf(path) === usual[0]?.[0]));
  return {
    at: new Date(before[0].at).toISOString(),
    commits: count,
    paths: usual.flatMap(([, [path = ""]]) => (isFew && isBookkeeping && isOpen(path) ? path : [])),
    shareBefore: before.filter(changesCode).length / before.length,
  };
}

export function subjectsOf(commits: GitCommit[], isOpen: (path: string) => boolean): HomeSample["commits"] {
  const days = daysOf(commits).slice(0, DAYS.ofSubjects);
  const subjects: HomeSample["commits"] = [];
  let last = "";
  for (const commit of commits.filter((one) => days.includes(dayOf(one)))) {
    const shape = `${dayOf(commit)} ${shapeOf(commit.subject)}`;
    const same = shape === last ? subjects.at(-1) : undefined;
    last = shape;
    const paths = commit.changes.map(({ path }) => path);
    if (same) same.times += 1;
    else
      subjects.push({
        at: new Date(commit.at).toISOString(),
        text: summarise(withoutPrivateLines(commit.subject)) ?? "",
        times: 1,
        paths: paths.length <= FEW_PATHS && paths.every(isOpen) ? paths : [],
      });
  }
  return subjects.slice(0, SAMPLE_LIMITS.commits);
}
