// What a repository's commits tell: which are the agent's work, what kind of work, and which files came and went.
import { greatest, rollup } from "d3-array";
import { JOURNAL_ID_PREFIX } from "../../schema/imports/terms";
import { summarise } from "../privacy";
import { aboutCommit, partsOf } from "./about";
import { type Facts, marksIn, type Sign } from "./signs";
import { isOutcomeWord, statedInTitle } from "./stated";
import { serialOf } from "./ways";

/** `at` is ISO 8601 in the author's zone. `blob` is what the file held before a deletion. */
export type GitCommit = {
  id: string;
  at: string;
  author: string;
  coAuthors: string;
  subject: string;
  changes: { path: string; status: string; blob: string }[];
};

export type Repository = {
  /** Changes with every commit. */
  head: string;
  /** The newest first. It throws `UnreadableLog` where the repository is damaged. */
  commits(): AsyncIterable<GitCommit>;
  blob(id: string): Promise<Uint8Array | undefined>;
};

/** A commit in brief. `paths` are some of the files that it changed. */
export type Brief = [id: string, at: string, subject: string, paths: string[], by: Author];

/** An author who is `unsure` commits most, and may be the agent under its owner's name. */
type Author = "agent" | "unsure" | "person" | "backup";

const MACHINE =
  /\[bot\]|\b(?:bot|agent|ai|assistant|autonomous|daemon|actions?|claude|codex|gemini|copilot|cursor|qwen|root|ubuntu)\b|[a-z]bot\b|@(?:[\w.-]*\.)?(?:local|localhost|internal)\b/i;
const UPKEEP = /dependabot|renovate|imgbot|pre-commit-ci/i;
const BACKUP =
  /^\W*(?:[\w-]+[\s:(]+){0,3}(?:back-?ups?|snapshots?|auto-?(?:save|sync|commit|backup)|sync)\b|\(auto-?commit|^auto\W*(?:update)?\W*\d|备份|備份|同步|バックアップ|백업/i;
/** Marked authors are the agent if they made this share of the commits. Then no other is. */
const AGENT_SHARE = 0.15;
const ROUTINE = 3;
const LEAST_SERIALS = 10;

function wordingOf(subject: string): string {
  return subject.replace(/\d+/g, "").slice(0, 24);
}

function counterOf(subject: string): string {
  return /^(\p{L}+) #?\d+:/u.exec(subject)?.[1] ?? "";
}

export function briefsOf(commits: (Omit<GitCommit, "changes"> & { paths: string[] })[]): Brief[] {
  const countBy = (keyOf: (commit: (typeof commits)[number]) => string): Map<string, number> =>
    rollup(commits, (same) => same.length, keyOf);
  const nameOf = ({ author }: { author: string }): string => author.replace(/ <.*/, "").toLowerCase();
  const [wordings, names] = [countBy(({ subject }) => wordingOf(subject)), countBy(nameOf)];
  const isMachine = (author: string): boolean => MACHINE.test(author) && !UPKEEP.test(author);
  const hasAgent = commits.filter(({ author }) => isMachine(author)).length >= commits.length * AGENT_SHARE;
  // A loop that began under its owner's name shows by the count that it keeps, as in "Round 12:".
  const counters = new Set(commits.flatMap(({ author, subject }) => (isMachine(author) && counterOf(subject)) || []));
  // One that never had a name of its own shows by numbering its sessions, as in "cycle 12".
  const serialIn = (subject: string): string | undefined => serialOf({ marks: marksIn(subject) });
  const serials = new Set(commits.flatMap(({ subject }) => serialIn(subject) ?? []));
  const isNumbered = serials.size >= Math.max(LEAST_SERIALS, commits.length * AGENT_SHARE);
  const [main, most = 0] = greatest(names, ([, count]) => count) ?? [];

  return commits.map((commit): Brief => {
    const { id, at, author, coAuthors, subject, paths } = commit;
    const isBackup =
      BACKUP.test(subject) && marksIn(subject).length === 0 && Number(wordings.get(wordingOf(subject))) >= ROUTINE;
    const isMain = nameOf(commit) === main && (!hasAgent || most > commits.length * 0.6);
    const isAgent =
      isMachine(author) ||
      counters.has(counterOf(subject)) ||
      (isNumbered && !!serialIn(subject)) ||
      (MACHINE.test(coAuthors) && (!hasAgent || isMain));
    const by = isBackup || /backup/i.test(author) ? "backup" : isAgent ? "agent" : isMain ? "unsure" : "person";
    const isOwn = by === "agent" || by === "unsure";
    return [id.slice(0, 12), at, (isOwn && summarise(subject)) || "", isOwn ? paths : [], by];
  });
}

function factsOf(subject: string, rest: string): Facts {
  if (/^revert\b/i.test(rest) || /^revert\b/i.test(subject))
    return { inferredOutcome: "partial", outcomeReason: "It reverted a change" };
  const [, last = ""] = /^\S+ (\w+)$/.exec(rest) ?? [];
  return statedInTitle(isOutcomeWord(last) ? last : subject);
}

export function signsOfCommits(briefs: Brief[]): Sign[] {
  const own = briefs.filter(([, , subject]) => subject);
  return own.map(([id, at, subject, paths, by]): Sign => {
    const { type, scope, rest } = partsOf(subject);
    return {
      id: `${JOURNAL_ID_PREFIX}commit-${id}`,
      at: new Date(at).toISOString(),
      day: at.slice(0, 10),
      facts: { summary: subject, ...factsOf(subject, rest) },
      marks: marksIn(subject),
      names: [scope, type, type && rest.split(" ", 1)[0]].filter((name): name is string => !!name),
      about: aboutCommit(subject, paths),
      mayBeAPersons: by === "unsure",
    };
  });
}
