// Which lines of an entry tell of trouble, a repair, a wait or an end.

import { fingerprintOf } from "../../derived/novelty";
import { DENIAL, HARMLESS, MISHAP, REPAIR, RESOLVED, SETTLED, SUPPOSED, TICKED, tellsOfTrouble } from "./marks";
import {
  ADDRESS,
  ASKING,
  NEEDS_SOMEONE,
  NOT_WAITING,
  PLANS,
  SOMEONE,
  STALLED,
  UNDONE,
  UNTICKED,
  WAITING,
  WHOM,
} from "./wait-marks";

export type Sort = "trouble" | "repair" | "waiting" | "open" | "settled";
/** `cores` pair a word for a mishap with the words beside it, as in "token expired", or name what was repaired or who is awaited. */
export type Marked = { text: string; terms: Set<string>; sort: Sort; cores: string[] };

/** What a heading says of the items below it. */
type Heading = "waiting" | "open" | "settled" | "supposed";

const LENGTH = { least: 8, ofALabel: 30, ofAReport: 160, most: 300 };
const FENCED = /^ *```[\s\S]*?(?:^ *```|(?![\s\S]))/gm;
const HEADING = /^\s*(?:#+ .*|\*\*[^*]+\*\*:?|[^\s:*-][^:]{0,40}[:：])\s*$/;
const ITEM = /^\s*(?:(?:[-*+]|\d+[.)])\s|\|)/;
/** Where a long line stops in mid-sentence, and the next goes on with it. */
const WRAP = /\n(?<=^(?![#|]).{60,}[\p{L},;—*`)]\n) *(?=[*`"“(]*\p{Ll})(?![\w-]+:)/gmu;
/** An item with those below it. One that cites another note by its lines is a copy of that. */
const WHOLE_ITEM = /^[-*+] .*(?:\n +.*)*/gm;
const CITATION = /\.md:\d+-\d+/;
const END_OF_SENTENCE = /(?<=[\p{L})][.!?])\s+(?=\p{Lu})|(?<=[。！？])/u;
/** A name from the code or an error's code, and no file's name. */
const IDENTIFIER = /\b[a-z]+_\w+(?:\.\w{5,})*\b(?!\.\w)/gi;
const END_OF_CLAUSE = /[,;()|—，；]/;
/** From its first speaker on, an entry is a saved conversation. */
const CONVERSATION = /^.{0,60}\b(?:(?:user|assistant)\**: |system(?: \(\w+\))?: \[)[\s\S]*/im;
/** A template's blanks, a numbered line of code, or a label before another record's dated line. */
const NOT_ITS_WORDS = /<\p{L}[\p{L} _-]*>.*<\p{L}[\p{L} _-]*>|^\d+ \| {2}|^\d+ \| \||^\p{L}+: \d{4}-\d\d-\d\d \d/u;
const VERDICT = /[:：—(|] ?\p{L}+\W*$/u;
const QUOTATION = /["“][^"”]*["”]?/g;
const NOTHING = /^\W*(?:none|nothing|n\/a|no \p{L}+|keine|nada|ninguno|нет|无|なし|없음)(?!\p{L})/iu;

export function withoutMarkup(line: string): string {
  return line
    .replace(/^\s*(?:#+|>|[-*+]|\d+[.)])\s+(?:\[.\]\s*)?/, "")
    .replace(/\[([^\]]+)\]\([^)]*\)/g, "$1")
    .replace(/\*\*|`|^\s*\||\|\s*$/g, "")
    .trim();
}

export function unquoted(text: string): string {
  return text.replace(QUOTATION, "");
}

/** Figures and ids vary while the matter stays. */
export function termsOf(text: string): Set<string> {
  return fingerprintOf(text.replace(/[\w-]*\d[\w-]*/g, " ")).terms;
}

/** The two terms nearest to one end of a clause, or four characters where words are not spaced. */
function nearest(clause: string, end: "first" | "last"): string {
  const unspaced = (end === "last" ? /\p{sc=Han}{2,4}$/u : /^\p{sc=Han}{2,4}/u).exec(clause.trim());
  const terms = [...termsOf(clause)].filter(({ length }) => length > 2);
  return unspaced?.[0] ?? (end === "last" ? terms.slice(-2) : terms.slice(0, 2)).join(" ");
}

function mishapsIn(text: string): string[] {
  const mark = MISHAP.exec(text);
  if (!mark) return [];
  const before = text.slice(0, mark.index).split(END_OF_CLAUSE).at(-1) ?? "";
  const [after = ""] = text.slice(mark.index + mark[0].length).split(END_OF_CLAUSE);
  const beside = [nearest(before.slice(-40), "last"), nearest(after.slice(0, 40), "first")];
  return beside.filter(Boolean).map((words) => `${mark[0].toLowerCase()} ${words}`);
}

function needsSomeone(text: string): boolean {
  const isHeld = WAITING.test(text) || STALLED.test(text);
  return ASKING.test(text) || NEEDS_SOMEONE.test(text) || (isHeld && (SOMEONE.test(text) || WHOM.test(text)));
}

function coresOf(text: string, sort: Sort): string[] {
  if (sort === "repair") return text.match(IDENTIFIER) ?? [];
  if (sort === "waiting") return WHOM.exec(text)?.slice(1).filter(Boolean) ?? [];
  return sort === "trouble" ? mishapsIn(text) : [];
}

/** `under` is what its heading says of it. */
function sortOf(text: string, line: string, under?: Heading): Sort | undefined {
  if (under === "settled") return under;
  if (under === "supposed") return undefined;
  const isUnticked = UNTICKED.test(line);
  // In a list of what is to be done, "get the key restored" ends nothing, and "key: restored" does.
  const isPlanned = isUnticked || under !== undefined;
  if (!isPlanned && REPAIR.test(text)) return "repair";
  if (TICKED.test(text) || /^\W*\[x\]/i.test(line) || SETTLED.test(isPlanned ? (VERDICT.exec(text)?.[0] ?? "") : text))
    return "settled";
  const isWaiting = under === "waiting" || needsSomeone(text) || (isUnticked && ADDRESS.test(text));
  const isOpen = isUnticked || STALLED.test(text) || (!MISHAP.test(text) && (under === "open" || UNDONE.test(text)));
  const isTrouble = tellsOfTrouble(text, text.length <= LENGTH.ofAReport ? unquoted(text) : "") && !HARMLESS.test(text);
  const sort = isWaiting ? "waiting" : isOpen ? "open" : isTrouble ? "trouble" : undefined;
  return sort && !DENIAL.test(text) && !NOTHING.test(text) && !NOT_WAITING.test(text) ? sort : undefined;
}

/** A heading is a template's, and says nothing itself. */
function sortUnder(heading: string): Heading | undefined {
  if (NOT_WAITING.test(heading)) return undefined;
  if (needsSomeone(heading)) return "waiting";
  if (UNDONE.test(heading) || PLANS.test(heading)) return "open";
  if (MISHAP.test(heading) || heading.length > LENGTH.ofALabel) return undefined;
  return RESOLVED.test(heading) ? "settled" : SUPPOSED.test(heading) ? "supposed" : undefined;
}

function sentencesIn(line: string, under: Heading | undefined): Marked[] {
  // In an essay, a word for a mishap is seldom a report of one.
  const isProse = !ITEM.test(line) && line.length > LENGTH.most;
  return withoutMarkup(line)
    .split(END_OF_SENTENCE)
    .flatMap((text) => {
      const fits = text.length >= LENGTH.least && text.length <= LENGTH.most && !NOT_ITS_WORDS.test(text);
      const sort = fits ? sortOf(text, line, under) : undefined;
      if (!sort) return [];
      const cores = isProse && sort === "trouble" ? [] : coresOf(text, sort);
      return { text, terms: termsOf(text), sort, cores };
    });
}

export function markedIn(entry: string): Marked[] {
  let under: Heading | undefined;
  return entry
    .replace(FENCED, "")
    .replace(CONVERSATION, "")
    .replace(WHOLE_ITEM, (item) => (CITATION.test(item) ? "" : item))
    .replace(WRAP, " ")
    .split("\n")
    .flatMap((line) => {
      if (HEADING.test(line)) {
        under = sortUnder(line);
        return [];
      }
      if (!ITEM.test(line) && line.trim()) under = undefined;
      return sentencesIn(line, under);
    });
}
