// The lessons that an agent's own files hold: whatever stands under a heading or in a file that says so, and elsewhere
// the items that command or forbid.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { blocksOf } from "../../common/markdown";
import { shorten } from "../../common/words";
import { LESSON_LIMITS } from "../../schema/lessons/terms";
import { termsOf, withoutMarkup } from "../findings/trouble/marking";
import { oneLine } from "../notes/fragments";

/** `line` is the first of what it says in the file, by which git dates it. `day` is a date that it gives for itself. */
export type Written = { id: string; text: string; line: string; day?: string };

type Found = Omit<Written, "id">;
type Section = { heading: string; depth: number; items: string[]; paragraphs: string[]; children: Section[] };

const NAMES_LESSONS =
  /(?<!\p{L})(?:lessons?|learnings|learned|mistakes|gotchas|pitfalls|lecciones|lições|leçons|уроки)(?!\p{L})|教训|教訓|踩坑|교훈/iu;
/** In the middle of a clause, these words mostly describe. */
const COMMANDS =
  /(?:^|[.:;,!—–*-] ?)(?:never|always|don['’]t|do not|avoid|nunca|siempre|sempre|jamais|toujours|niemals|immer|никогда|всегда)(?![\p{L}-])|\bmust\b|禁止|必须|必須|不要|반드시|절대/imu;
const LESSONS_FOLDER = /(?:^|\/)(?:lessons|gotchas|mistakes)\//i;
/** These say who it is, and not what it learned. */
const SELF = /\b(?:soul|identity|personality)(?:\.md)?$/i;
/** The part of an entry that says what to do. */
const GIST = /^(?:rule|lesson|takeaway|summary|learning|insight|规则|規則|教训)$/i;
const FIELD = /^\s*(?:[-*] )?\*\*([^*:：]{1,24})(?:[:：]\*\*|\*\*[:：])\s*(.*)/;
const DAY = /\b20\d\d-[01]\d-[0-3]\d(?!\d)/;
const LEAST_TERMS = 4;
const SHOWN_LENGTH = 240;
const ID_BYTES = 8;

/** A folder of "learnings" holds notes on what was read. */
export function isLessonFile(path: string): boolean {
  return LESSONS_FOLDER.test(path) || NAMES_LESSONS.test(path.split("/").at(-1) ?? "");
}

function outlineOf(markdown: string): Section {
  const open: Section[] = [{ heading: "", depth: 0, items: [], paragraphs: [], children: [] }];
  for (const { type, depth, parts, start, end } of blocksOf(markdown)) {
    if (depth > 0) {
      while (Number(open.at(-1)?.depth) >= depth) open.pop();
      const section = { heading: markdown.slice(start, end), depth, items: [], paragraphs: [], children: [] };
      open.at(-1)?.children.push(section);
      open.push(section);
    } else if (type === "list") open.at(-1)?.items.push(...parts.map((part) => markdown.slice(part.start, part.end)));
    else if (type === "paragraph") open.at(-1)?.paragraphs.push(markdown.slice(start, end));
  }
  return open[0] as Section;
}

function plain(marked: string): string {
  return oneLine(marked.split("\n").map(withoutMarkup).join(" "));
}

function foundIn(...parts: string[]): Found {
  return {
    text: parts.map(plain).filter(Boolean).join(": "),
    line: parts.at(-1)?.split("\n")[0]?.trim() ?? "",
  };
}

/** A section that is one lesson, told in a form of fields or of parts, or in prose alone. */
function asEntry({ heading, items, paragraphs, children }: Section): Found | undefined {
  const lines = [...paragraphs, ...items].flatMap((block) => block.split("\n"));
  const fields = lines.filter((line) => FIELD.test(line));
  const part = children.find((child) => GIST.test(plain(child.heading)));
  const gistField = fields.find((line) => GIST.test(FIELD.exec(line)?.[1] ?? ""));
  const prose = paragraphs.flatMap((block) => block.split("\n")).filter((line) => !FIELD.test(line));
  const isProse = items.length === 0 && children.length === 0 && prose.length > 0;
  if (!heading || !(part || gistField || isProse)) return undefined;
  const gist = (part && [...part.paragraphs, ...part.items][0]) ?? FIELD.exec(gistField ?? "")?.[2] ?? prose.join("\n");
  return { ...foundIn(heading, gist), day: DAY.exec([heading, ...fields].join(" "))?.[0] };
}

function inSection(section: Section, isUnderLessons: boolean): Found[] {
  const { heading, items, paragraphs, children } = section;
  const isAboutLessons = isUnderLessons || NAMES_LESSONS.test(heading);
  const entry = isAboutLessons ? asEntry(section) : undefined;
  if (entry) return [entry];
  const own = isAboutLessons ? items : [...items, ...paragraphs].filter((text) => COMMANDS.test(text));
  const day = DAY.exec(heading)?.[0];
  return [
    ...own
      .filter((text) => isAboutLessons || text.length <= LESSON_LIMITS.textLength)
      .map((text) => ({ ...foundIn(text), day })),
    ...children.flatMap((child) => inSection(child, isAboutLessons)),
  ];
}

function identified(found: Found[]): Written[] {
  const copies = new Map<string, number>();
  return found
    .filter(({ text }) => termsOf(text).size >= LEAST_TERMS)
    .slice(0, LESSON_LIMITS.written)
    .map((one) => {
      const text = shorten(one.text, SHOWN_LENGTH).slice(0, LESSON_LIMITS.textLength).toWellFormed();
      const copy = (copies.get(text) ?? 0) + 1;
      copies.set(text, copy);
      return { ...one, text, id: `${bytesToHex(sha256(utf8ToBytes(text)).slice(0, ID_BYTES))}-${copy}` };
    });
}

/** A quick look, which spares most files the parser. */
export function mayHoldLessons(markdown: string, path: string): boolean {
  return isLessonFile(path) || (!SELF.test(path) && (NAMES_LESSONS.test(markdown) || COMMANDS.test(markdown)));
}

export function lessonsInMarkdown(markdown: string, path: string): Written[] {
  return mayHoldLessons(markdown, path) ? identified(inSection(outlineOf(markdown), isLessonFile(path))) : [];
}

function inValue(value: unknown, publicly: (text: string) => string): Found[] {
  if (typeof value !== "object" || value === null) return [];
  const texts = Object.entries(value).flatMap(([key, text]) => (typeof text === "string" ? { key, text } : []));
  const gist = texts.find(({ key }) => GIST.test(key));
  if (!gist) return Object.values(value).flatMap((part) => inValue(part, publicly));
  const title = texts.find(({ key }) => /^(?:title|problem|mistake)$/i.test(key));
  const day = texts.map(({ text }) => DAY.exec(text.slice(0, 10))?.[0]).find(Boolean);
  return [{ text: foundIn(...[title?.text ?? "", gist.text].map(publicly)).text, line: gist.text, day }];
}

/** `values` are a JSON document, or the lines of JSON Lines. `publicly` leaves out what is private. */
export function lessonsInJson(values: unknown[], publicly: (text: string) => string): Written[] {
  return identified(inValue(values, publicly));
}
