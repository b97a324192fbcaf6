// Which of a home's files may hold lessons, and reading one.

import { sort } from "d3-array";
import {
  isLessonFile,
  lessonsInJson,
  lessonsInMarkdown,
  mayHoldLessons,
  type Written,
} from "../../mind/lessons/written";
import { readWholeText } from "../bytes/text";
import { whyPrivate, withoutPrivateLines } from "../documents/private-files";
import { publicTextOf } from "../documents/private-sections";
import { parseObject } from "../json";
import { undefinedIfUnreadable } from "../log";
import type { ImportPlan } from "../plan";
import { BACKUP, MARKDOWN, NOT_ITS_OWN, SCRATCH } from "../plan/conventions";
import type { LogFile, Root } from "../plan/folder";
import { withoutSecrets } from "../privacy";

/** `key` names it on the server. `isLeaf` if the import stores the whole of it. */
export type LessonFile = { path: string; name: string; key: string; isLeaf: boolean };

const INSTRUCTIONS =
  /^(?:\.\w+\/)?(?:agents?|claude|gemini|tools|heartbeat|(?:\w+[_-])?(?:prompt|rules|instructions))\.md$/i;
/** What a skill, a manual or a template says was not learned here. */
const NOT_LEARNED = /(?:^|\/)(?:skills?|docs?|research|prompts?|blog)\/|(?:^|\/)(?:readme\.md|[^/]*template[^/]*)$/i;
const JSON_FILE = /\.jsonl?$/i;
const MOST = { files: 300, bytes: 1024 * 1024 };

function holdsLessons(name: string): boolean {
  if ([NOT_LEARNED, NOT_ITS_OWN, SCRATCH, BACKUP].some((pattern) => pattern.test(name))) return false;
  return INSTRUCTIONS.test(name) || (isLessonFile(name) && (MARKDOWN.test(name) || JSON_FILE.test(name)));
}

/** Of the files that the plan passed over, only those for which it merely had no use. */
export function lessonFilesIn({ taken, passedOver }: ImportPlan): LessonFile[] {
  const entry = (root: Root, name: string, isLeaf: boolean): LessonFile[] =>
    root.kind === "folder" && (isLeaf || holdsLessons(name))
      ? [{ path: `${root.path}/${name}`, name, key: `${root.source}/${name}`, isLeaf }]
      : [];
  const files = [
    ...taken.flatMap(({ file, format }) =>
      file.isDeleted ? [] : entry(file.root, file.name, format?.name === "memory"),
    ),
    ...passedOver.flatMap(({ root, name, canBeTaken, isUnwanted, isFolder, reason }) =>
      canBeTaken && !isUnwanted && !isFolder && !/left out|ignored/.test(reason) ? entry(root, name, false) : [],
    ),
  ];
  return sort(files, ({ name }) => !holdsLessons(name)).slice(0, MOST.files);
}

export async function readLessons(file: LogFile, name: string): Promise<Written[]> {
  const text = file.size > MOST.bytes ? "" : await readWholeText(file.open()).catch(undefinedIfUnreadable);
  if (!text || !mayHoldLessons(text, name)) return [];
  if (!JSON_FILE.test(name)) return whyPrivate(text) ? [] : lessonsInMarkdown(publicTextOf(text), name);
  const values = (/l$/i.test(name) ? text.split("\n") : [`{"all": ${text}}`]).map(parseObject);
  return lessonsInJson(values, (words) => withoutSecrets(withoutPrivateLines(words)));
}
