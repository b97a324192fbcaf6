// Which names a session goes by, where it shows them, and how much of the session each stands for.
import { rollup, sum } from "d3-array";
import { type Phrase, phrasesIn } from "../../common/phrases";
import type { About } from "./about";

/** How much each place says of what a session was. */
const PLACES = { tag: 1, craft: 1, title: 1, heading: 0.7, folder: 0.7, file: 0.5, theme: 0.4 };
export type Place = keyof typeof PLACES;

export type Mention = { phrase: Phrase; place: Place };
/** `weight` is from 0 to 1, and `place` is where the name shows most plainly. */
export type Showing = { weight: number; place: Place; mentions: Mention[] };
export type Shown = Map<string, Showing>;

/** `commonplaces` are as `commonplacesOf` gives them. Only the names that are wanted are looked for. */
export type Looking = { commonplaces: Set<string>; isWanted(key: string): boolean };

/** What this share of the commits change says nothing of any one of them. */
const COMMON_SHARES = { note: 0.05, file: 0.2, folder: 0.4 };
const NOTE = /(?<!readme)\.(?:md|txt|jsonl?)$/i;
/** How much a commit counts that changes nothing else. */
const BOOKKEEPING = 0.3;

/** The files that it writes whatever it did, and the folders, ending in a slash, that hold most of what it changes. */
export function commonplacesOf(sessions: About[][]): Set<string> {
  const commonIn = (lists: string[][], shareOf: (place: string) => number): string[] => {
    const total = lists.filter(({ length }) => length).length;
    const counts = rollup(lists.flat(), ({ length }) => length, String);
    return [...counts].flatMap(([place, count]) => (count >= Math.max(5, total * shareOf(place)) ? place : []));
  };
  const commits = sessions.flat().map(({ paths = [] }) => paths);
  const files = new Set(commonIn(commits, (path) => (NOTE.test(path) ? COMMON_SHARES.note : COMMON_SHARES.file)));
  const folders = commits.map((paths) => [...new Set(paths.filter((path) => !files.has(path)).flatMap(foldersOf))]);
  return new Set([...files, ...commonIn(folders, () => COMMON_SHARES.folder)]);
}

function foldersOf(path: string): string[] {
  return path.match(/[^/]+\//g) ?? [];
}

/** A sign's mentions, the plainest first, and how much the sign counts. */
function mentionsIn(about: About, { commonplaces, isWanted }: Looking): { mentions: Mention[]; share: number } {
  const { tags = [], titles = [], headings = [], craft, paths = [], themes = [] } = about;
  const own = paths.filter((path) => !commonplaces.has(path));
  const isBookkeeping = paths.length > 0 && own.length === 0;
  const mentions: Mention[] = [];
  const read = (place: Place, texts: Iterable<string>): void => {
    for (const text of texts) for (const phrase of phrasesIn(text, isWanted)) mentions.push({ phrase, place });
  };
  const take = (place: Place, keys: string[]): void => {
    for (const key of keys.filter(isWanted))
      mentions.push({ phrase: { key, words: [], isWhole: false, isFirst: false }, place });
  };
  read("tag", tags);
  take("craft", craft && !(isBookkeeping && craft === "Docs") ? [craft] : []);
  read("title", titles);
  read("heading", headings);
  read("folder", new Set(own.flatMap(foldersOf).filter((folder) => !commonplaces.has(folder))));
  read("file", new Set(own.map((path) => path.replace(/.*\/|\..*/g, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))));
  take("theme", themes);
  return { mentions, share: isBookkeeping ? BOOKKEEPING : 1 };
}

/** A session of many signs is what most of them are about. */
export function shownBy(signs: About[], looking: Looking): Shown {
  const shown: Shown = new Map();
  const all = signs.map((about) => mentionsIn(about, looking));
  const whole = Math.sqrt(
    Math.max(
      1,
      sum(all, ({ share }) => share),
    ),
  );
  for (const { mentions, share } of all) {
    const counted = new Set<string>();
    for (const mention of mentions) {
      const {
        phrase: { key },
        place,
      } = mention;
      const showing = shown.get(key) ?? { weight: 0, place, mentions: [] };
      showing.mentions.push(mention);
      if (PLACES[place] > PLACES[showing.place]) showing.place = place;
      if (!counted.has(key)) showing.weight = Math.min(1, showing.weight + (PLACES[place] * share) / whole);
      counted.add(key);
      shown.set(key, showing);
    }
  }
  return shown;
}
