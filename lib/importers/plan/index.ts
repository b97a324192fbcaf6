// Works out what each file under a root is. The command and the page both show this plan, and both follow it.
import { sort } from "d3-array";
import { merged } from "../../common/merged";
import type { Choice } from "../../schema/imports/choices";
import { digestOf } from "../edits";
import { FORMATS, formatNamed } from "../formats";
import { isWitness } from "../history/format";
import { schedulerFormat } from "../history/scheduler";
import { journalFormat } from "../journal/format";
import { plainName } from "../log";
import { birthOrder } from "../transcript/first-copies";
import { Choices } from "./choices";
import { BACKUP, LOG_FILE, MARKDOWN, NOT_ITS_OWN, SCRATCH, TEXT_FILE, YAML_FILE } from "./conventions";
import { formatChosenFor, NOT_A_DOCUMENT, planDocuments, withinSkillsOf } from "./documents";
import type { FoundFile, PassedOver, Root } from "./folder";
import { type Inspection, inspect } from "./inspect";
import { commitsFile, commitsFormat, dateOutputs, deletedFiles, PAST_REVISION, pastOf } from "./past";
import { findSessionFolders } from "./session-folders";
import { planTables, type Table } from "./tables";
import { type Candidate, type FileVerdict, type Refused, type Taken, takeAs } from "./verdict";
import { isStoreName, type Walk, walk, whyLeftOut } from "./walk";

/** `choices` are those that were given now, as they are to be remembered. */
export type ImportPlan = {
  roots: Root[];
  taken: Taken[];
  refused: Refused[];
  passedOver: PassedOver[];
  others: number;
  choices: Choice[];
};

/** What a look at each file showed, under its path, with all that the look depended on. */
export type Inspections = Map<string, { stamp: string; inspection: Inspection }>;

export type Planning = {
  /** `instance` is empty for an agent that is not there yet. */
  remembered: { choices: Choice[]; files: string[]; instance: string };
  given: Choice[];
  /** Skips recognising the format. */
  format?: string;
  inspections: Inspections;
  /** Hears how many of a root's files have been looked at. */
  onLook?(done: number, total: number): void;
};

const MEGABYTE = 1024 * 1024;
/** A transcript is read as a stream and may be of any size. These are held whole, or looked through twice. */
const MOST_BYTES = { markdown: 16 * MEGABYTE, leaf: 4 * MEGABYTE, table: 256 * MEGABYTE };
const DATABASE = /\.(?:sqlite3?|db)$/i;
const REVISIONS = digestOf([...FORMATS, journalFormat].map(({ name, revision }) => name + revision).join());

async function examine(file: FoundFile, choices: Choices, { format, inspections }: Planning): Promise<Candidate> {
  const { encoding, take } = choices.for(file.root, file.name);
  const isProse = take === "journal" && !LOG_FILE.test(plainName(file.name));
  const stamp = [file.stamp, encoding, format, isProse, REVISIONS].join();
  const known = inspections.get(file.path);
  const inspection = known?.stamp === stamp ? known.inspection : await inspect(file, { encoding, format, isProse });
  inspections.set(file.path, { stamp, inspection });
  const chosen = choices.for(file.root, file.name, inspection.table?.columns);
  return merged(inspection, { file, chosen, isAskedFor: file.root.kind === "file" || chosen.take !== undefined });
}

function givesLeaves({ format }: Taken): boolean {
  return format?.name === "skill" || format?.name === "memory";
}

function tooLarge(verdict: FileVerdict): FileVerdict {
  if (!("options" in verdict)) return verdict;
  const { file, format, rows } = verdict;
  const isFoundTable = rows !== undefined && file.root.kind === "folder";
  const most = givesLeaves(verdict)
    ? MOST_BYTES.leaf
    : isWitness(format) && !isFoundTable
      ? MOST_BYTES.markdown
      : isFoundTable
        ? MOST_BYTES.table
        : Infinity;
  return file.size > most ? { file, reason: `larger than ${most / MEGABYTE} MB` } : verdict;
}

async function judgeFiles(
  files: FoundFile[],
  isHome: boolean,
  choices: Choices,
  planning: Planning,
): Promise<FileVerdict[]> {
  const verdicts: FileVerdict[] = [];
  const candidates: Candidate[] = [];
  for (const [index, file] of files.entries()) {
    planning.onLook?.(index + 1, files.length);
    const { take, keepErrors } = choices.for(file.root, file.name);
    const isAskedFor = file.root.kind === "file" || take !== undefined;
    if (!isAskedFor && isHome && NOT_ITS_OWN.test(file.name))
      verdicts.push({ file, reason: "tests, examples or others' code" });
    else if (DATABASE.test(file.name) || isStoreName(file.name)) verdicts.push({ file, options: { keepErrors } });
    else if (!isAskedFor && TEXT_FILE.test(plainName(file.name)) && SCRATCH.test(file.name))
      verdicts.push({ file, reason: "state, cache or configuration" });
    else candidates.push(await examine(file, choices, planning));
  }

  const isDocument = (candidate: Candidate): boolean =>
    candidate.text !== undefined || formatChosenFor(candidate) !== undefined;
  const isTable = (candidate: Candidate): candidate is Table => candidate.table !== undefined && !isDocument(candidate);
  const sessions = findSessionFolders(candidates.filter(isTable));
  const [tables, documents]: [Table[], Candidate[]] = [[], []];
  const logs = candidates.filter(({ format, table, refusal }) => format && !table && !refusal);
  const hasTranscripts =
    verdicts.some((verdict) => "options" in verdict) ||
    logs.some(({ format = "" }) => formatNamed(format).isTranscript);
  const toldBy = hasTranscripts ? "transcripts" : sessions.verdicts.size > 0 ? "session folders" : undefined;

  for (const candidate of candidates) {
    const { file, format, refusal, isAskedFor } = candidate;
    const own = sessions.verdicts.get(candidate);
    if (own) verdicts.push(own);
    else if (!isAskedFor && sessions.within(file.path)) verdicts.push({ file, reason: "part of a session" });
    else if (candidate.hasJobs && !isAskedFor && BACKUP.test(file.name))
      verdicts.push({ file, reason: "an earlier copy" });
    else if (candidate.hasJobs) verdicts.push(takeAs(candidate, schedulerFormat));
    else if (isDocument(candidate)) documents.push(candidate);
    else if (isTable(candidate)) tables.push(candidate);
    else if (format && !refusal) verdicts.push(takeAs(candidate, formatNamed(format)));
    else if (!isAskedFor && YAML_FILE.test(file.name)) verdicts.push({ file, reason: NOT_A_DOCUMENT });
    else
      verdicts.push(
        isAskedFor || !(isHome || toldBy || TEXT_FILE.test(plainName(file.name)))
          ? { file, refusal: refusal ?? "" }
          : { file, reason: candidate.brief ?? refusal?.replace("The file is empty.", "empty") ?? "" },
      );
  }
  const papers = planDocuments(documents);
  const surroundings = {
    isHome: isHome || papers.some((verdict) => "options" in verdict),
    toldBy,
    isInSkill: withinSkillsOf(documents),
    imported: new Set(planning.remembered.files),
  };
  return [...verdicts, ...planTables(tables, surroundings), ...papers].map(tooLarge);
}

/** Adds what only git has to the files, and gives a verdict on each repository's commits. */
async function recall(root: Root, found: Walk, choices: Choices, { inspections }: Planning): Promise<FileVerdict[]> {
  const verdicts: FileVerdict[] = [];
  for (const kept of found.repositories) {
    const file = commitsFile(root, kept);
    const known = inspections.get(file.path);
    const stamp = `${file.stamp} ${PAST_REVISION}`;
    const isKnown = known?.stamp === stamp && !known.inspection.past?.damage;
    const past = (isKnown && known.inspection.past) || (await pastOf(kept.repository));
    inspections.set(file.path, { stamp, inspection: { past } });
    dateOutputs(found.files, kept, past);
    const deleted = deletedFiles(root, kept, past, found.files);
    const closed = new Set(found.passedOver.map(({ name }) => name));
    const isOpen = (path: string): boolean =>
      path === "" || (!closed.has(path) && !whyLeftOut(root, path, choices) && isOpen(path.replace(/[^/]*\/?$/, "")));
    found.files = found.files.concat(deleted.filter(({ name }) => isOpen(name)));
    if (past.damage) found.passedOver.push({ root, name: file.name, reason: past.damage });

    const { take } = choices.for(root, file.name);
    const authors = new Set(past.briefs.map(([, , , , by]) => by));
    if (authors.has("agent") || (authors.has("unsure") && (found.hasAgent || past.hadAgent || take)))
      verdicts.push({ file, format: commitsFormat(past), options: {}, isSessions: take === "sessions" });
    else if (authors.size > 0) verdicts.push({ file, reason: "only backups, or a person's commits" });
  }
  return verdicts;
}

/** A pattern that reaches no file is most likely mistyped. */
function unmatched(root: Root, { files, passedOver, repositories }: Walk, given: Choice[]): Refused[] {
  const names = [...files, ...passedOver, ...repositories.map(({ folder }) => ({ name: `${folder}.git` }))];
  return given.flatMap((choice) => {
    const { folder, pattern, take = "skip" } = choice;
    const alone = new Choices([], [choice]);
    if (folder !== root.name || !pattern || take === "skip" || names.some(({ name }) => alone.for(root, name).take))
      return [];
    const file = { root, name: pattern, path: `${root.path}/${pattern}` } as FoundFile;
    return { file, refusal: "--take matches no file of a kind that can be read. Patterns are as in .gitignore." };
  });
}

export async function planImport(roots: Root[], planning: Planning): Promise<ImportPlan> {
  const choices = new Choices(planning.remembered.choices, planning.given);
  const plan: ImportPlan = { roots, taken: [], refused: [], passedOver: [], others: 0, choices: [] };
  const seen = new Set<string>();
  // A file that is named beside its folder is taken as a named one.
  for (const root of sort(roots, ({ kind }) => kind !== "file")) {
    const found = await walk(root, choices);
    const commits = await recall(root, found, choices, planning);
    const { files, passedOver, others, isHome } = found;
    plan.refused.push(...unmatched(root, found, planning.given));
    const unseen = files.filter(({ path }) => !seen.has(path) && seen.add(path));
    plan.others += others;
    plan.passedOver = plan.passedOver.concat(passedOver);
    for (const verdict of commits.concat(await judgeFiles(unseen, isHome, choices, planning))) {
      if ("options" in verdict) plan.taken.push(verdict);
      else if ("refusal" in verdict) plan.refused.push(verdict);
      else if (verdict.file.isDeleted) continue;
      else if (verdict.reason === NOT_A_DOCUMENT && !MARKDOWN.test(verdict.file.name)) plan.others += 1;
      else
        plan.passedOver.push({
          root,
          name: verdict.file.name,
          reason: verdict.reason,
          canBeTaken: true,
          isUnwanted: verdict.isUnwanted,
        });
    }
  }
  // Skills and memory show that something was installed, and not that an agent ever ran.
  const isUnasked = (taken: Taken): boolean =>
    givesLeaves(taken) && taken.file.root.kind === "folder" && !choices.for(taken.file.root, taken.file.name).take;
  for (const taken of planning.remembered.instance ? [] : plan.taken.filter(isUnasked)) taken.needsHistory = true;
  if (plan.taken.every(({ needsHistory, alsoAs }) => needsHistory && !alsoAs))
    for (const { file } of plan.taken.splice(0))
      plan.passedOver.push({
        root: file.root,
        name: file.name,
        reason: "skills or memory, with no history beside them",
        canBeTaken: true,
      });
  const columnsOf = (name?: string): string[] | undefined => plan.taken.find(({ file }) => file.name === name)?.columns;
  return {
    ...plan,
    taken: sort(plan.taken, ({ file }) => birthOrder(file.path, file.writtenAt)),
    choices: planning.given.map((choice) => ({
      ...choice,
      columns: choice.columns ?? columnsOf(choice.file)?.slice(0, 200),
    })),
  };
}
