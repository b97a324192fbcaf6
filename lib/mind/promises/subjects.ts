// What a journal entry says that it will do, or wishes that it could. English, but for the wordings of wishes.

import { nameKey } from "../../schema/names/keys";
import { wishesInWording } from "../curation/wish-wording";
import { BREAKS, isPlainWord, LEAD_INS } from "./plain-words";

/**
 * A promise's `topic` is the first word of its subject, so that "permission prompts" and "a permission system" are one.
 * `phrase` is empty where the topic only comes up in passing.
 */
export type Subject = { topic: string; phrase: string; isWish: boolean };

const MOST_WORDS = 3;
const LONGEST_WORD = 30;
const MOST_SUBJECTS = 24;

const HEADED =
  /(?:^|[.!?] )[ >*_-]{0,8}(?:next(?: up| steps?| time| session| wake)?|tomorrow|to-?do)[*_]{0,2}:[*_]{0,2} (.+)/i;
const SPOKEN = [
  /\b(?:next (?:time|session|wake)|tomorrow),? I(?:'ll| will| must| should| need to| want to|'m going to) (.+)/i,
  /\bI (?:still (?:need|have) to|promise to|keep meaning to|keep putting off) (.+)/i,
  /\bI(?:'ll| will) (.{1,200}?) (?:next (?:time|session|wake)|tomorrow)\b/i,
];
const END_OF_SENTENCE = /(?<=[.!?])\s/;
/** What has an hour is an appointment, which comes back because it is kept. */
const CLOCK_TIME = /\b\d{1,2}:\d{2}\b/;
/** What follows these comments on the promise. */
const ASIDE = /\s[—–-]\s|[—(]|\b(?:which|because|but|so)\b/i;
const BETWEEN_CLAUSES = /[,;:→+]|\b(?:and|or|then|plus)\b/i;
const WORD = /\/?[\p{L}\p{N}](?:[\p{L}\p{N}_'-]|[./](?=[\p{L}\p{N}]))*/gu;
/** A colour or a hash. */
const HEX = /^(?=.*\d)[\da-f]{6,}$/i;
/** A first word before one of these is a verb, whatever it is. */
const AFTER_A_VERB = /^(?:the|a|an|my|our|some|those|these|up|out)$/i;

function promisesIn(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const [headed] = HEADED.exec(line)?.[1]?.split(END_OF_SENTENCE) ?? [];
    const spoken = (sentence: string): string[] => SPOKEN.flatMap((form) => form.exec(sentence)?.[1] ?? []).slice(0, 1);
    return headed ? [headed] : line.split(END_OF_SENTENCE).flatMap(spoken);
  });
}

function isTelling(word: string): boolean {
  return (
    word.length > 1 &&
    word.length <= LONGEST_WORD &&
    /\p{L}/u.test(word) &&
    !HEX.test(word) &&
    !isPlainWord(word.toLowerCase())
  );
}

function topicOf(word: string): string {
  return word.toLowerCase().replace(/(?<=\p{L}{2}[^su'])s$/u, "");
}

/** The telling words that a clause opens with, once its verb is passed. */
function subjectOf(clause: string): string[] {
  const words = clause.match(WORD) ?? [];
  const hasVerb = AFTER_A_VERB.test(words[1] ?? "") && !BREAKS.has(words[0]?.toLowerCase() ?? "");
  const start = words.findIndex((word, index) => !LEAD_INS.has(word.toLowerCase()) && !(hasVerb && index === 0));
  const rest = start < 0 ? [] : words.slice(start, start + MOST_WORDS);
  const end = rest.findIndex((word) => !isTelling(word));
  return end < 0 ? rest : rest.slice(0, end);
}

function promised(promise: string): Subject[] {
  const [main = ""] = promise.split(ASIDE);
  const later = promise
    .slice(main.length)
    .split(/;|, and\b/)
    .slice(1);
  return [...main.split(BETWEEN_CLAUSES), ...later]
    .map(subjectOf)
    .flatMap((words) => (words[0] ? { topic: topicOf(words[0]), phrase: words.join(" "), isWish: false } : []));
}

function inPassing(promise: string): Subject[] {
  return (promise.match(WORD) ?? [])
    .filter(isTelling)
    .map((word) => ({ topic: topicOf(word), phrase: "", isWish: false }));
}

/** Each topic once. */
export function subjectsIn(entry: string): Subject[] {
  const promises = promisesIn(entry.replaceAll("’", "'")).filter((promise) => !CLOCK_TIME.test(promise));
  const subjects = [
    ...wishesInWording(entry).map((phrase) => ({ topic: nameKey(phrase), phrase, isWish: true })),
    ...promises.flatMap(promised),
    ...promises.flatMap(inPassing),
  ];
  const byTopic = new Map<string, Subject>();
  for (const subject of subjects) if (!byTopic.has(subject.topic)) byTopic.set(subject.topic, subject);
  return [...byTopic.values()].slice(0, MOST_SUBJECTS);
}
