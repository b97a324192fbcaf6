// Sends the lessons in a home's instruction, memory and lessons files, with their dates.

import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import type { ImportRun } from "../../client/import-run";
import { type LessonFile, lessonFilesIn, readLessons } from "../../importers/lessons/files";
import type { ImportPlan } from "../../importers/plan";
import type { Written } from "../../mind/lessons/written";
import type { WrittenFile } from "../../schema/lessons/audit";
import { fileAt } from "./disk";
import { LOG, outputOfGit } from "./git";

const FILES_A_BATCH = 10;
const MOST_COMMITS = 1000;
const OPENING_LENGTH = 40;

/** The lines that commits added to a file, the oldest first. Blame would not do: a memory file is rewritten every day. */
async function addedLines(path: string): Promise<{ line: string; at: string }[]> {
  const patches = ["--reverse", `--max-count=${MOST_COMMITS}`, "--patch", "--unified=0", "--format=%x00%at"];
  let at = "";
  return (await outputOfGit(dirname(path), [...LOG, ...patches, "HEAD", "--", `:(literal)${basename(path)}`])).flatMap(
    (line) => {
      if (line.startsWith("\0")) at = new Date(Number(line.slice(1)) * 1000).toISOString();
      return line.startsWith("+") ? { line, at } : [];
    },
  );
}

async function dated({ path, key, isLeaf }: LessonFile, lessons: Written[]): Promise<WrittenFile> {
  const added = lessons.length > 0 ? await addedLines(path) : [];
  return {
    file: key,
    lessons: lessons.map(({ id, text, line, day }) => {
      // Its opening outlasts small edits, unless another lesson opens the same.
      const opening = line.slice(0, OPENING_LENGTH);
      const mark = lessons.some((other) => other.id !== id && other.line.startsWith(opening)) ? line : opening;
      const place = mark ? added.findIndex((one) => one.line.includes(mark)) : -1;
      // The next copy of these words was added by itself.
      const committed = place < 0 ? undefined : added.splice(place, 1)[0]?.at;
      const own = day && new Date(day).toJSON();
      const isOwn = own && own < (committed ?? new Date().toISOString());
      const when = isOwn
        ? ({ at: own, datedBy: "itself" } as const)
        : ({ at: committed ?? null, datedBy: committed ? "git" : "import" } as const);
      return { id, text: isLeaf ? null : text, ...when };
    }),
  };
}

function digestOf(lessons: Written[]): string | undefined {
  const ids = lessons.map(({ id }) => id).sort();
  return ids.length > 0 ? createHash("sha256").update(ids.join(" ")).digest("hex") : undefined;
}

/** Only the files whose lessons changed are dated and sent. One that is gone, or is now left out, is sent empty. */
export async function sendLessons(run: ImportRun, plan: ImportPlan): Promise<void> {
  const { instance, lessonFiles: known } = run.memory;
  if (!instance) return;
  const files = lessonFilesIn(plan);
  const changed: WrittenFile[] = Object.keys(known)
    .filter((key) => plan.roots.some(({ source }) => key.startsWith(`${source}/`)))
    .flatMap((key) => (files.some((file) => file.key === key) ? [] : { file: key, lessons: [] }));
  for (const file of files) {
    const onDisk = fileAt(file.path);
    const lessons = typeof onDisk === "string" ? [] : await readLessons(onDisk, file.name);
    if (digestOf(lessons) !== known[file.key]) changed.push(await dated(file, lessons));
  }
  for (let from = 0; from < changed.length; from += FILES_A_BATCH)
    await run.send({ rows: { lessons: changed.slice(from, from + FILES_A_BATCH) }, last: true });
}
