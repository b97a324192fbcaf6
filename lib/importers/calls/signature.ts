import { LIMITS } from "../../schema/limits";
import { clip, withoutSecrets } from "../privacy";

const SCANNED_LENGTH = 600;

/** An API's error body, of which only the message tells anything. */
const API_ERROR = /\{.*?["'](?:message|detail)["']: ?(["'])(.+?)(?:\1\s*[,}].*|$)/;

/** The tail of a JSON document, which is what a scheduler keeps when it cuts an output short. It names no mistake. */
const JSON_SCRAP = /^\S*":\S*":/;

/** In order, since a path may hold numbers, and a quotation anything. */
const MASKS: [varies: RegExp, mask: string][] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colours begin with the escape character.
  [/\u001b\[[\d;]*m/g, ""],
  // An apostrophe within a word opens no quotation.
  [/(?<![\p{L}\p{N}])(["'`]).*?\1(?![\p{L}\p{N}])|“.*?”|‘.*?’|«.*?»|「.*?」/gu, "“…”"],
  [/\b[a-z][a-z+]*:\/\/[^\s)>]+/gi, "<url>"],
  [/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, "<id>"],
  [/(?:\b[A-Z]:)?[\p{L}\p{N}_.~@$*+-]*(?:[\\/][\p{L}\p{N}_.~@$*+[\]-]+)+[\\/]?(?:[:(]\d+(?:[:,]\d+)?\)?)?/gu, "<path>"],
  // A file's name, a host, or a member of an object.
  [/\b[\w-]+(?:\.[a-z][\w-]*)+(?<!Error|Exception)\b(?:[:(]\d+(?:[:,]\d+)?\)?)?/gi, "<name>"],
  [/\b\d+(?:[.,:T-]\d+)*(?:[a-zµ]{1,2}|%)?(?![\w-])/gi, "<n>"],
  // A linter's rule says it all, and the details before its name would part one mistake into many.
  [/^(<\w+>:? [^:]{20,}): .*( \([a-z][\w-]+\))$/, "$1$2"],
  // A short code, such as TS2345 or E501, names the mistake.
  [/(?<![\w-])(?![A-Z]{1,4}\d{3,5}\b)[\w-]*\d[\w-]*|\[removed\]/g, "<id>"],
  [/(<\w+>)(?:[\s,:]*\1)+/g, "$1"],
];

/**
 * An error's line with what varies masked, so that the same mistake reads the same each time. Undefined if no word is
 * left.
 */
export function signatureOf(line: string): string | undefined {
  const opening = withoutSecrets(line.slice(0, SCANNED_LENGTH)).replace(API_ERROR, "$2");
  if (JSON_SCRAP.test(opening)) return undefined;
  const masked = MASKS.reduce((text, [varies, mask]) => text.replace(varies, mask), opening);
  const hasWords = /\p{L}{2}/u.test(masked.replace(/<\w+>/g, ""));
  return hasWords ? clip(masked.replace(/\s+/g, " ").trim(), LIMITS.signatureLength) : undefined;
}
