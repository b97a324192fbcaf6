// What each text of a home is: a journal, a run's output, a chat, a skill, a memory, or something dated that it made.
import { greatest, groups, rollup, sort } from "d3-array";
import { chatTitleFormat, markdownChatFormat } from "../chat/format";
import { memoryFormat, skillFormat } from "../documents/format";
import type { FileOptions, Format } from "../format";
import { namesOf, outputFormat, workFormat } from "../history/works";
import { journalFormat } from "../journal/format";
import { stampOfName, stampOfPath } from "../journal/stamps";
import { plainName } from "../log";
import {
  BACKUP,
  DEEP_LOG,
  isInJournal,
  isStandingMemory,
  journalShapeOf,
  LOG_NAME,
  MARKDOWN,
  NO_HISTORY,
  RUN_OUTPUT,
  SAVED_PROMPT,
  SKILL_FILE,
} from "./conventions";
import type { FoundFile } from "./folder";
import { type Candidate, type FileVerdict, type Taken, takeAs } from "./verdict";

type Role = [format: Format, options?: FileOptions];

export const NOT_A_DOCUMENT = "no date, skill or memory";
/** So many alike are a habit, and fewer may be chance. */
const A_SERIES = 3;

const BY_ROLE: Record<string, Format | undefined> = {
  journal: journalFormat,
  reflections: journalFormat,
  sessions: journalFormat,
  skill: skillFormat,
  memory: memoryFormat,
};

function pathFromRoot({ root, name }: FoundFile): string {
  return `${root.name}/${plainName(name)}`;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function formatChosenFor({ chosen: { take }, table, text }: Candidate): Format | undefined {
  return (take === "reflections" && table) || (take === "sessions" && !text) ? undefined : BY_ROLE[take ?? ""];
}

/** Where a journal's dates are, if not in its path as a day's note has them. */
function datedBy({ file, text }: Candidate): FileOptions {
  const { headings = 0, lines = 0 } = text ?? {};
  if (journalShapeOf(pathFromRoot(file)) === "dated-file") return {};
  if (stampOfName(file.name.split("/").at(-1) ?? "")) return { datedBy: "itself" };
  const isOneEntry = (text?.isSelfDated || stampOfName(file.name)) && headings < 2 && lines < A_SERIES;
  return { datedBy: isOneEntry && !(headings === 1 && LOG_NAME.test(file.name)) ? "itself" : "headings" };
}

function isLog({ file, text }: Candidate): boolean {
  if (!text || text.shape === "program") return false;
  const { headings, lines, isOrdered, isSparse, hasDates, hasClocks } = text;
  if (LOG_NAME.test(plainName(file.name))) return headings > 0 || lines >= A_SERIES;
  return (
    isOrdered && !isSparse && (hasDates || hasClocks) && (headings >= A_SERIES || (hasClocks && lines >= A_SERIES))
  );
}

function roleOf(candidate: Candidate, isInSkill: boolean): Role | undefined {
  const { file, text, isAskedFor } = candidate;
  const path = pathFromRoot(file);
  const journal: Role = [journalFormat, datedBy(candidate)];
  const chosen = formatChosenFor(candidate);
  if (chosen) return chosen === journalFormat && (text?.isSelfDated || stampOfName(file.name)) ? journal : [chosen];
  if (SKILL_FILE.test(path)) return [skillFormat];
  if (!text || (isInSkill && !isAskedFor)) return undefined;
  const hasDate = text.isSelfDated || stampOfName(file.name) !== undefined;
  const shape = journalShapeOf(path);
  if (text.shape === "run" && hasDate) return [outputFormat];
  if (text.shape === "chat" && hasDate && shape !== "dated-file") return [markdownChatFormat];
  if (isAskedFor) {
    const isJournal = text.headings > 0 || (MARKDOWN.test(path) ? stampOfPath(file.path) : hasDate || text.lines > 0);
    return isJournal && !/^memory\.md$/i.test(file.name)
      ? stampOfPath(file.path)
        ? [journalFormat]
        : journal
      : [memoryFormat];
  }
  if (DEEP_LOG.test(file.name) && !hasDate) return undefined;
  if (hasDate && SAVED_PROMPT.test(path)) return [workFormat];
  if (text.shape === "program") return stampOfName(file.name)?.clock ? [workFormat] : undefined;
  if (shape === "dated-file" || (shape && text.headings > 0)) return journal;
  const isStanding = MARKDOWN.test(path) && isStandingMemory(path);
  if (isStanding) return LOG_NAME.test(path) && isLog(candidate) ? journal : [memoryFormat];
  if (NO_HISTORY.test(path)) return undefined;
  if (/change-?log|release/i.test(path)) return text.headings > 0 ? [workFormat] : undefined;
  if (isLog(candidate) || (hasDate && (isInJournal(path) || LOG_NAME.test(path)))) return journal;
  if (hasDate || text.headings >= A_SERIES) return [workFormat];
  return RUN_OUTPUT.test(path) ? [outputFormat] : undefined;
}

/** Works are told apart by the names that they share. Where a home has no journal, the longest run of them is one. */
function withSeries(verdicts: Taken[], candidates: Map<FoundFile, Candidate>): Taken[] {
  const works = verdicts.filter(({ format }) => format === workFormat);
  const stemOf = ({ file }: Taken): string => namesOf(file.name)[0] ?? "";
  const stems = rollup(works, (same) => same.length, stemOf);
  const hasJournal = verdicts.some(({ format }) => format === journalFormat);
  const folders = groups(works, ({ file }) => folderOf(file.name).replace(/\d+/g, ""));
  const [, longest = []] = greatest(folders, ([, same]) => same.length) ?? [];
  const promoted = new Set(
    hasJournal || longest.length < A_SERIES ? [] : longest.filter(({ file }) => !SAVED_PROMPT.test(file.name)),
  );
  return verdicts.map((verdict) => {
    const candidate = candidates.get(verdict.file);
    if (verdict.format !== workFormat || !candidate) return verdict;
    if (promoted.has(verdict)) return takeAs(candidate, journalFormat, datedBy(candidate));
    const series = Number(stems.get(stemOf(verdict))) >= A_SERIES ? stemOf(verdict) : undefined;
    return takeAs(candidate, workFormat, { ...datedBy(candidate), series });
  });
}

/** A newer exporter saves each chat again, under another name. */
function fullestCopies(candidates: Candidate[]): Map<string | undefined, Candidate | undefined> {
  const chats = candidates.filter(({ text }) => text?.chatId);
  return rollup(
    chats,
    (copies) => greatest(copies, ({ file }) => file.size),
    ({ text }) => text?.chatId,
  );
}

/** Whether a file lies in the folder of a skill. One at the top is the whole home. */
export function withinSkillsOf(candidates: Candidate[]): (name: string) => boolean {
  const skills = new Set(candidates.flatMap(({ file }) => (SKILL_FILE.test(file.name) && folderOf(file.name)) || []));
  const isInSkill = (name: string): boolean =>
    name !== "" && (skills.has(folderOf(name)) || isInSkill(folderOf(name).slice(0, -1)));
  return isInSkill;
}

/** Of two skills with one name, the one nearer the top is the agent's own. Two such memories are both kept. */
export function planDocuments(candidates: Candidate[]): FileVerdict[] {
  const [first, fullest] = [new Map<string, string>(), fullestCopies(candidates)];
  const isInSkill = withinSkillsOf(candidates);
  const verdicts = sort(candidates, ({ file }) => file.name.split("/").length).map((candidate): FileVerdict => {
    const { file, text, isAskedFor } = candidate;
    const [format, options] = roleOf(candidate, isInSkill(file.name)) ?? [];
    if (!format) return { file, reason: text?.shape === "program" ? "a program's own log" : NOT_A_DOCUMENT };
    if (text?.privacy && !isAskedFor && format !== skillFormat && !text.shape)
      return { file, reason: text.privacy, isUnwanted: true };
    if (format === outputFormat && text?.shape !== "run")
      return takeAs(candidate, format, { addedAt: file.addedAt ?? file.writtenAt.toISOString() });
    if (format === markdownChatFormat && !isAskedFor && (fullest.get(text?.chatId) ?? candidate) !== candidate)
      return { file, reason: "an earlier copy" };
    if (format === markdownChatFormat) return { ...takeAs(candidate, format), alsoAs: chatTitleFormat };
    if (format !== skillFormat && format !== memoryFormat) return takeAs(candidate, format, options);
    if (!isAskedFor && (file.isIgnored || file.isDeleted || BACKUP.test(file.name)))
      return { file, reason: file.isIgnored ? "ignored by git, and no history" : "an earlier copy" };
    const folders = file.name.toLowerCase().split("/");
    const name = format === skillFormat ? folders.slice(-2).join("/") : `memory ${folders.at(-1)}`;
    const namesake = first.get(name);
    if (namesake === undefined) first.set(name, file.name);
    else if (format === skillFormat) return { file, reason: "a second skill of its name" };
    const taken = takeAs(candidate, format, { scope: namesake && folders.slice(0, -1).slice(-3).join(" ") });
    return format === memoryFormat && isLog(candidate)
      ? { ...taken, options: { ...taken.options, datedBy: "headings" }, alsoAs: workFormat }
      : taken;
  });
  const taken = verdicts.filter((verdict) => "options" in verdict);
  const byFile = new Map(candidates.map((candidate) => [candidate.file, candidate]));
  return [...verdicts.filter((verdict) => !("options" in verdict)), ...withSeries(taken, byFile)];
}
