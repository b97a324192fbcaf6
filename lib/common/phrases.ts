// The phrases of a title or a file's name that could name a kind of work, in any script.
import { LRUCache } from "lru-cache";
import { type Force, forceOf, stemOf } from "./vocabulary";

export type Word = { text: string; stem: string; force: Force };

/** `key` is the same however it is inflected. `isWhole` if it is all that stands between two marks of punctuation. */
export type Phrase = { key: string; words: Word[]; isWhole: boolean; isFirst: boolean };

const MOST_WORDS = 4;
const MOST_LETTERS = 33;
const NO_NAMES =
  /\b[A-Z][A-Z\d]{0,5}(?:-[A-Z]+)?-\d+\b|\S*:\/\/\S*|\S+@\S+|\b(?:[A-Z][SDME]T|[CEW]EST|SGT|HKT|MSK|(?:Asia|America|Europe)\/\w+)\b|\bv\d\S*|\b[A-Z]\d+\b|(?<![\p{L}\d])\d[\p{L}\d]*|\[removed\]|\S+\.[a-z]{2,4}\b/gu;
const BREAK = /[^\p{L}\p{M}\d\s_'-]+| -+ /u;
const WORD = /\p{L}[\p{L}\p{M}\d]*(?:'\p{L}+)?/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

let segmenter: Intl.Segmenter | undefined;

const known = new LRUCache<string, Word[]>({
  max: 20_000,
  memoMethod(run) {
    if (UNSPACED.test(run)) segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
    const parts =
      segmenter && UNSPACED.test(run) ? Array.from(segmenter.segment(run), ({ segment }) => segment) : [run];
    return parts.map((text) => ({
      text,
      stem: stemOf(text.replace(/'s$/, "")),
      force: forceOf(text.replace(/'s$/, "")),
    }));
  },
});

function wordsIn(text: string): Word[] {
  return (text.match(WORD) ?? []).flatMap((run) => known.memo(run));
}

export function isUnspaced(text: string): boolean {
  return UNSPACED.test(text);
}

export function labelOf({ words }: Pick<Phrase, "words">): string {
  const isJoined = (index: number): boolean =>
    index === 0 || words.slice(index - 1, index + 1).every(({ text }) => isUnspaced(text));
  return words.map(({ text }, index) => (isJoined(index) ? text : ` ${text}`)).join("");
}

/** Each run of a few words that has a telling one and no filler, if its key `isWanted`. */
export function phrasesIn(title: string, isWanted: (key: string) => boolean): Phrase[] {
  const phrases: Phrase[] = [];
  const parts = title
    .replace(NO_NAMES, ",")
    .split(BREAK)
    .map(wordsIn)
    .filter(({ length }) => length);
  for (const [place, part] of parts.entries()) {
    const meant = part.filter(({ force }) => force !== "filler").length;
    for (let from = 0; from < part.length; from++) {
      let [key, length, isTelling] = ["", 0, false];
      for (let to = from + 1; to <= from + MOST_WORDS; to++) {
        const word = part[to - 1];
        if (!word || word.force === "filler") break;
        key = key ? `${key} ${word.stem}` : word.stem;
        length += word.text.length;
        isTelling ||= word.force === "telling";
        if (isTelling && word.force !== "told" && length > 1 && length <= MOST_LETTERS && isWanted(key))
          phrases.push({ key, words: part.slice(from, to), isWhole: to - from === meant, isFirst: place + from === 0 });
      }
    }
  }
  return phrases;
}

export function tellingStems(text: string): string[] {
  return wordsIn(text).flatMap(({ force, stem }) => (force === "telling" ? stem : []));
}

/** The few telling words that a text says most often, as their stems. */
export function themesOf(text: string, most: number): string[] {
  const counts = new Map<string, number>();
  for (const stem of tellingStems(text)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1).sort(([, a], [, b]) => b - a);
  return repeated.slice(0, most).map(([stem]) => stem);
}
