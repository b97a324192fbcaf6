// No number that a model wrote is shown, unless it is part of a name or of a quote.

import { plain } from "./passages";

const SPELLED =
  "(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-one)?|(?:hundred|thousand|million|billion|dozen)s?|half|twice|thrice)";
const NUMBER = new RegExp(
  String.raw`(?:(?<![\p{L}\p{N}])\p{L}[\p{L}_-]*|[$€£#~])?\p{N}(?:[\p{N}a-z%]|[.,:/-](?=\p{N}))*|\b${SPELLED}(?:[ -]${SPELLED})*\b`,
  "giu",
);
export const NO_NUMBER = "[…]";

function standsIn(words: string, text: string): boolean {
  const escaped = plain(words).replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return new RegExp(String.raw`(?<![\p{N}a-z])${escaped}(?![\p{N}a-z])`, "u").test(text);
}

/** `source` and `quotes` are plain. "US-12" and "HTTP 402" stay if the source has them, and "12 times" if a quote does. */
export function withoutOwnNumbers(text: string, source: string, quotes: string): string {
  return text.replace(NUMBER, (number: string, at: number) => {
    if (/^\p{L}.*\p{N}/u.test(number)) return standsIn(number, source) ? number : NO_NUMBER;
    const [before = ""] = /\p{L}+ $/u.exec(text.slice(0, at)) ?? [];
    const [after = ""] = /^[ -]\p{L}+/u.exec(text.slice(at + number.length)) ?? [];
    const isInName = /^\p{Lu}/u.test(before) && (at > before.length || /^\p{Lu}{2}/u.test(before));
    const isKnown =
      (isInName && standsIn(before + number, source)) || (after !== "" && standsIn(number + after, quotes));
    return isKnown ? number : NO_NUMBER;
  });
}
