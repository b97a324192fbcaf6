import { sum } from "d3-array";
import { listed, whole } from "../../common/words";
import type { TypeRule } from "../../schema/curation/rules";
import { nameKey } from "../../schema/names/keys";
import { Catalog } from "../names/catalog";

export type Call = { skill: string; topic: string | null; count: number };
export type Classifiable = {
  project: string | null;
  wake: string | null;
  summary: string | null;
  notes?: string;
  calls: Call[];
};
export type Classification = { type: string; reason: string };

type Names = Pick<Catalog, "namesOf">;
type Matcher = (session: Classifiable) => string | null;

/** Where a script puts no spaces between words, a word has no edges to look for. */
const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

/** Whether `text` is the word, in which `*` stands for anything. */
function fits(text: string, word: string): boolean {
  const [first = "", ...rest] = word.split("*");
  const last = rest.pop();
  if (last === undefined) return text === word;
  let position = text.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    const found = position < 0 ? -1 : text.indexOf(piece, position);
    position = found < 0 ? -1 : found + piece.length;
  }
  return position >= 0 && text.slice(position).endsWith(last);
}

/** Whether the text holds a word or phrase. A `*` at either end lets it run on into a longer word. */
export function mentions(text: string, word: string): boolean {
  const phrase = word.replace(/^\*|\*$/g, "");
  if (phrase === "" || phrase.includes("*")) return fits(text, `*${phrase}*`);
  const isEdge = (inner = "", outer = ""): boolean => !WORD_CHARACTER.test(inner) || !WORD_CHARACTER.test(outer);
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + 1)) {
    if (isEdge(word[0], text[start - 1]) && isEdge(word.at(-1), text[start + phrase.length])) return true;
  }
  return false;
}

function callMatcher({ field, minShare }: TypeRule, words: string[], names: Names): Matcher {
  const nameOf = (call: Call): string => (field === "tools" ? call.skill : nameKey(call.topic ?? ""));
  const namesOf = (call: Call): string[] => (field === "tools" ? names.namesOf("skill", call.skill) : [nameOf(call)]);
  const isSought = (name: string): boolean => name !== "" && words.some((word) => fits(name, word));
  return ({ calls }) => {
    const matching = calls.filter((call) => namesOf(call).some(isSought));
    const [matched, total] = [sum(matching, ({ count }) => count), sum(calls, ({ count }) => count)];
    if (matched === 0 || matched / total < minShare) return null;
    return `${whole(matched)} of its ${whole(total)} calls used ${listed([...new Set(matching.map(nameOf))])}`;
  };
}

function matcherFor(rule: TypeRule, names: Names): Matcher {
  const { field } = rule;
  const words = rule.words.map(nameKey);
  if (field === "tools" || field === "topics") return callMatcher(rule, words, names);
  return (session) => {
    const text = nameKey(session[field] ?? "");
    const word = text === "" ? undefined : words.find((candidate) => mentions(text, candidate));
    return word === undefined ? null : `its ${field} ${field === "notes" ? "have" : "has"} “${word}”`;
  };
}

/** The first rule that matches gives the type's key, and says why. */
export function createClassifier(
  rules: TypeRule[],
  names: Names = new Catalog([]),
): (session: Classifiable) => Classification | null {
  const matchers = rules.map((rule) => ({ type: nameKey(rule.type), match: matcherFor(rule, names) }));
  return (session) => {
    for (const [index, { type, match }] of matchers.entries()) {
      const why = match(session);
      if (why !== null) return { type, reason: `Rule ${index + 1}: ${why}` };
    }
    return null;
  };
}
