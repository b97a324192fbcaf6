// The phrases of a title or a file's name that could name a kind of work, in any script.
import { LRUCache } from "lru-cache";
import { type Force, forceOf, stemOf } from "./vocabulary";

type Word = { text: string; stem: string; force: Force };

/** `key` is the same however it is inflected. `isWhole` if it is all that stands between two marks of punctuation. */
export type Phrase = { key: string; label: string; stems: string[]; isWhole: boolean; isFirst: boolean };

const MOST_WORDS = 4;
const LONGEST_LABEL = 36;
const NO_NAMES =
  /\b[A-Z][A-Z\d]{0,5}(?:-[A-Z]+)?-\d+\b|\S*:\/\/\S*|\S+@\S+|\b(?:[A-Z][SDME]T|[CEW]EST|SGT|HKT|MSK|(?:Asia|America|Europe)\/\w+)\b|\bv\d\S*|(?<![\p{L}\d])\d[\p{L}\d]*|\[removed\]|\S+\.[a-z]{2,4}\b/gu;
const BREAK = /[^\p{L}\p{M}\d\s_'-]+| -+ /u;
const WORD = /\p{L}[\p{L}\p{M}\d]*(?:'\p{L}+)?/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

let segmenter: Intl.Segmenter | undefined;

const words = new LRUCache<string, Word[]>({
  max: 20_000,
  memoMethod(run) {
    if (UNSPACED.test(run)) segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
    const parts =
      segmenter && UNSPACED.test(run) ? Array.from(segmenter.segment(run), ({ segment }) => segment) : [run];
    return parts.map((text) => ({ text, stem: stemOf(text.replace(/'s$/, "")), force: forceOf(text) }));
  },
});

function wordsIn(text: string): Word[] {
  return (text.match(WORD) ?? []).flatMap((run) => words.memo(run));
}

export function isUnspaced(text: string): boolean {
  return UNSPACED.test(text);
}

function phraseOf(run: Word[]): Pick<Phrase, "key" | "label" | "stems"> | undefined {
  const stems = run.flatMap(({ force, stem }) => (force === "telling" ? stem : []));
  if (stems.length === 0) return undefined;
  const label = run
    .map(({ text }, index) =>
      index === 0 || (isUnspaced(text) && isUnspaced(run[index - 1]?.text ?? "")) ? text : ` ${text}`,
    )
    .join("");
  const isName = label.length > 1 && label.length <= LONGEST_LABEL;
  return isName ? { key: run.map(({ stem }) => stem).join(" "), label, stems } : undefined;
}

export function phrasesIn(title: string): Phrase[] {
  const phrases: Phrase[] = [];
  for (const [place, part] of title
    .replace(NO_NAMES, ",")
    .split(BREAK)
    .map(wordsIn)
    .filter(({ length }) => length)
    .entries()) {
    const meant = part.filter(({ force }) => force !== "filler").length;
    for (let from = 0; from < part.length; from++) {
      for (let to = from + 1; to <= Math.min(part.length, from + MOST_WORDS); to++) {
        if (part[to - 1]?.force === "filler") break;
        const phrase = phraseOf(part.slice(from, to));
        if (phrase) phrases.push({ ...phrase, isWhole: to - from === meant, isFirst: place + from === 0 });
      }
    }
  }
  return phrases;
}

/** The few telling words that a text says most often, as their stems. */
export function themesOf(text: string, most: number): string[] {
  const counts = new Map<string, number>();
  for (const { force, stem } of wordsIn(text)) if (force === "telling") counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1).sort(([, a], [, b]) => b - a);
  return repeated.slice(0, most).map(([stem]) => stem);
}
