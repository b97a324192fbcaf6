// What a sign shows of the work that was done, for `kinds.ts` to find in it what recurs.
import { min, rollup, sort } from "d3-array";
import { phrasesIn, themesOf } from "../../common/phrases";
import { MISHAP } from "../../mind/findings/trouble/marks";
import { isPrivatePath } from "../plan/conventions";
import { summarise, withoutSecrets } from "../privacy";
import { outcomeOfWord } from "./stated";

export type About = {
  /** What it is filed under: a commit's scope or own prefix, or the name that a file shares with others. */
  tags?: string[];
  /** A commit's subject, a note's title or a file's name. */
  titles?: string[];
  headings?: string[];
  /** One of the kinds of change that Conventional Commits name. */
  craft?: string;
  /** Some of the files that a commit changed. */
  paths?: string[];
  /** The stems of the words that its text repeats. */
  themes?: string[];
};

const MOST_PATHS = 6;
const MOST_HEADINGS = 12;
const MOST_ITEMS = 3;
const MOST_THEMES = 6;
const THEME_SAMPLE = 3000;
const CHAT_SAMPLE = 300_000;

export const FEATURES = "Features";
const CRAFTS: [string, RegExp][] = [
  [FEATURES, /^(?:feat|features?)$/i],
  ["Fixes", /^(?:(?:bug|hot)?fix(?:e[sd]|ing)?|修复|修復)$/i],
  ["Tests", /^(?:tests?|testing|e2e)$/i],
  ["Docs", /^(?:docs?|document(?:ation)?)$/i],
  ["Refactoring", /^(?:refactor(?:ed|ing)?|重构)$/i],
  ["Performance", /^perf$/i],
  ["Deployment", /^deploy(?:ed|ment)?$/i],
  ["CI", /^ci$/i],
  ["Releases", /^release$/i],
];
const PREFIX = /^[^\p{L}\d[]*(?:\[([^\]]{2,30})\]|(\p{L}[\p{L}\d _/-]{1,28}?)(?:\(([^)]{1,40})\))?!?[:：])\s*/u;
const STAMP = /^(?:(?:day|round|cycle|session|run) #?\d+(?: \([\d:]+\))?|\d{4}-\d\d-\d\d[\dT :Z-]*?)[:：] /i;
const TICKET = /^\W*[A-Z][A-Z-]*-\d+\W+/;
const FIRST_ITEM = /^(?:.*\n+)?[-*] (.{1,100})/;
/** Its first words, unless it is a field such as "Source: chat". */
const ITEM = /^[-*] (?!.{2,24}: \S+$)(.{1,60}(?!\p{sc=Latin}))/gmu;
const ASIDE = /[(（][^)）]*[)）]?/g;
const TAGGED = /<([\w-]+)[^>]*>[\s\S]*?<\/\1>/g;
const PATH = /(?<![\w/:.-])(?:[\w-]+\/)+[\w-]{3,}\.[a-z]{1,5}\b/g;
const TEST_FILE = /(?:^|[/._-])(?:tests?|spec|e2e)[/._-]/i;

function craftOf(word: string | undefined): string | undefined {
  return CRAFTS.find(([, words]) => words.test(word ?? ""))?.[0];
}

/** A subject such as `fix(pond): Stop the leak`, or `[pond] Stop the leak`. */
export function partsOf(subject: string): { type?: string; scope?: string; rest: string } {
  const stampless = subject.replace(STAMP, "");
  const [prefix = "", tag, type = tag, scope] = PREFIX.exec(stampless) ?? [];
  return { type, scope, rest: stampless.slice(prefix.length) };
}

/** New files first, since they say most of what was made. */
export function tellingPaths(changes: { path: string; status: string }[]): string[] {
  const own = changes
    .slice(0, 10 * MOST_PATHS)
    .filter(({ path }) => !/(?:^|\/)\.|lock/.test(path) && !isPrivatePath(path));
  return sort(own, ({ status }) => status !== "A")
    .slice(0, MOST_PATHS)
    .map(({ path }) => path);
}

export function aboutCommit(subject: string, paths: string[]): About {
  const { type, scope, rest } = partsOf(subject);
  const title = rest.replace(TICKET, "");
  const named = craftOf(type);
  const isTests = paths.length > 0 && paths.every((path) => TEST_FILE.test(path));
  const shown = craftOf(/^\p{L}+/u.exec(title)?.[0]) ?? (isTests ? "Tests" : undefined);
  const craft = named === FEATURES ? (shown ?? named) : (named ?? shown);
  return { tags: [named ? undefined : type, scope].flatMap((tag) => tag ?? []), titles: [title], craft, paths };
}

/** A chat goes by its title, by what was asked in it, and by the files that it speaks of most. */
export function aboutChat(title: string, turns: string[], text: string): About {
  // What stands in tags is the harness's, and so is a title that was made of them.
  const asked = turns.flatMap((turn) => turn.slice(0, THEME_SAMPLE).replace(TAGGED, "").trim() || []);
  const counts = rollup(text.slice(0, CHAT_SAMPLE).match(PATH) ?? [], ({ length }) => length, String);
  const named = sort(counts, ([, count]) => -count).filter(([, count]) => count > 2);
  return {
    titles: turns[0]?.startsWith("<") ? [] : [title],
    headings: [summarise(asked[0] ?? "") ?? ""],
    craft: craftOf(/^\p{L}+/u.exec(title)?.[0]),
    paths: tellingPaths(named.slice(0, MOST_PATHS / 2).map(([path]) => ({ path, status: "M" }))),
    themes: themesOf(
      withoutSecrets(
        asked
          .map((turn) => turn.slice(0, 300))
          .join("\n")
          .slice(0, THEME_SAMPLE),
      ),
      MOST_THEMES,
    ),
  };
}

/** Only the outermost, since those below them are the steps of one piece of work. */
function topicsIn(text: string): string[] {
  const headings = Array.from(text.matchAll(/^(#+) +(.{1,120})/gm), ([, marks = "", words = ""]) => ({ marks, words }));
  const top = min(headings, ({ marks }) => Math.max(2, marks.length));
  return headings.flatMap(({ marks, words }) => (marks.length <= Number(top) ? words : [])).slice(0, MOST_HEADINGS);
}

function tells(words: string): boolean {
  return phrasesIn(words, () => true).length > 0;
}

/** A list that has no heading of its own opens each item with what was done. */
function firstItemsIn(text: string): string[] {
  return Array.from(text.slice(0, THEME_SAMPLE).matchAll(ITEM), ([, words = ""]) => words).slice(0, MOST_ITEMS);
}

/** `name` is what its file is called, apart from the date. The headings of one that `isAPart` of a file are its template's, if it has a title. */
export function aboutEntry(title: string, text: string, name: string, isAPart: boolean): About {
  const isTelling = tells(title);
  // Under a bare ticket, the first line says what was done.
  const opening = !isTelling && TICKET.test(`${title} `) ? FIRST_ITEM.exec(text)?.slice(1) : undefined;
  const topics = isAPart && isTelling ? [] : [...(opening ?? []), ...topicsIn(text)];
  const isNamed = isTelling || [name, ...topics].some(tells);
  const headings = isNamed ? topics : firstItemsIn(text);
  // What follows a verdict is its reason, and no kind of work. Nor is an aside on what went wrong.
  const work = title.slice(0, 120).replace(ASIDE, (aside) => (MISHAP.test(aside) ? "" : aside));
  const titles = [outcomeOfWord(title) ? "" : work, name].filter(Boolean);
  return { titles, headings, themes: themesOf(text.slice(0, THEME_SAMPLE), MOST_THEMES) };
}
