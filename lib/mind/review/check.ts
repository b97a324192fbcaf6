// Nothing that a model says is believed as it stands. This keeps what the records bear out.

import { groups, sort } from "d3-array";
import { iso } from "../../common/calendar";
import { shorten } from "../../common/words";
import { nameKey } from "../../schema/names/keys";
import type { Answer } from "../../schema/review/answer";
import type { Proposals } from "../../schema/review/review";
import { MARKED_OUTCOMES } from "../../schema/review/terms";
import { idOf as idOfFinding } from "../findings/rank";
import { NO_NUMBER, withoutOwnNumbers } from "./numbers";
import type { Material } from "./parts";
import { isEvidence, type Passage, plain } from "./passages";

type Quote = Proposals["aims"][number]["quote"];
type Finding = Proposals["findings"][number];
type Marks = { name: string; phrases: string[] };
type Source = { passages: (Passage & { plain: string })[]; whole: string };

const MOST = { findings: 4, quotes: 3, phrases: 20, activities: 10, triggers: 5, aims: 7, corrections: 5 };
const LENGTH = { text: 400, quote: 300, name: 40, phrase: 100, lesson: 300 };
/** Fewer letters than this are found anywhere. A character of an unspaced script counts as three. */
const LEAST_LETTERS = { quote: 8, phrase: 5, mark: 2 };
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/gu;
const LABEL = /^\s*\[\d{4}-\d\d-\d\d[^\]]*\]/;

function lettersIn(text: string): number {
  return text.replace(UNSPACED, "aaa").replace(/[^\p{L}\p{N}]/gu, "").length;
}

function oneLine(text: string, length: number): string {
  return shorten(text.replace(/[\s\p{Cc}]+/gu, " ").trim(), length);
}

/** The shortest stretch of a text that holds a plain one, as it was written. */
function asWritten(text: string, sought: string): string {
  const firstTo = (high: number, holds: (index: number) => boolean): number => {
    let [from, to] = [0, high];
    while (from < to) {
      const middle = (from + to) >> 1;
      [from, to] = holds(middle) ? [from, middle] : [middle + 1, to];
    }
    return from;
  };
  const end = firstTo(text.length, (index) => plain(text.slice(0, index)).includes(sought));
  const length = firstTo(end, (size) => plain(text.slice(end - size, end)).includes(sought));
  return text.slice(end - length, end);
}

/** The excerpt marks its cuts, and a model may copy one. Every piece has to be in one passage, and the longest is shown. */
function quoteOf(claimed: string, passages: Source["passages"]): (Quote & { isEvidence: boolean }) | undefined {
  const pieces = claimed
    .replace(LABEL, "")
    .split(/…|\.{3}/)
    .map(plain)
    .filter(Boolean);
  const [longest = ""] = sort(pieces, ({ length }) => -length);
  if (lettersIn(longest) < LEAST_LETTERS.quote) return undefined;
  const found = passages.find((passage) => pieces.every((piece) => passage.plain.includes(piece)));
  if (!found) return undefined;
  const text = oneLine(asWritten(found.text, longest), LENGTH.quote);
  return { text, at: iso(found.at), path: found.path ?? null, isEvidence: isEvidence(found) };
}

/** A finding that a later review makes again keeps its id, and so stays put away. */
function idOf({ kind, phrases, quotes }: Omit<Finding, "id">, earlier: Finding[]): string {
  const words = [...phrases, ...quotes.map(({ text }) => plain(text))];
  const same = earlier.find((other) => other.phrases.some((phrase) => words.some((own) => own.includes(phrase))));
  return same?.id ?? idOfFinding(kind, phrases[0] ?? "");
}

function checkedFinding(claimed: Answer["findings"][number], source: Source, earlier: Finding[]): Finding[] {
  const found = claimed.quotes.flatMap((quote) => quoteOf(quote, source.passages) ?? []);
  const happened = found.filter((quote) => quote.isEvidence).map(({ text }) => plain(text.replace(/…$/, "")));
  const quoted = found.map(({ text }) => plain(text)).join("\n");
  const text = oneLine(withoutOwnNumbers(claimed.text, source.whole, quoted), LENGTH.text);
  if (happened.length === 0 || lettersIn(text) === 0) return [];
  const marking = claimed.phrases
    .map(plain)
    .filter((phrase) => lettersIn(phrase) >= LEAST_LETTERS.phrase && happened.some((quote) => quote.includes(phrase)));
  const lesson = oneLine(withoutOwnNumbers(claimed.lesson ?? "", source.whole, quoted), LENGTH.lesson);
  const quotes = groups(found, (quote) => quote.text).flatMap(([, same]) => same.slice(0, 1));
  const finding = {
    kind: claimed.kind,
    text,
    needsOperator: claimed.needsOperator,
    quotes: quotes.slice(0, MOST.quotes).map(({ isEvidence: _, ...quote }) => quote),
    phrases: [...new Set(marking.length > 0 ? marking : happened)].slice(0, MOST.phrases),
    followsFiles: false,
    lesson: lesson && !lesson.includes(NO_NUMBER) ? lesson : null,
  };
  return [{ ...finding, id: idOf(finding, earlier) }];
}

/** A phrase is shown too, so one with a number must be the records' own. */
function checkedMarks<Named extends Marks>(claimed: Named[], most: number, { whole }: Source): Named[] {
  const isFit = (phrase: string): boolean =>
    (lettersIn(phrase) >= LEAST_LETTERS.mark || /\p{Extended_Pictographic}/u.test(phrase)) &&
    phrase.length <= LENGTH.phrase &&
    !/.\*./.test(phrase) &&
    (!/\p{N}/u.test(phrase) || whole.includes(plain(phrase)));
  const checked = claimed.map((marks) => ({
    ...marks,
    name: oneLine(withoutOwnNumbers(marks.name, whole, ""), LENGTH.name),
    phrases: [...new Set(marks.phrases.map((phrase) => nameKey(phrase.replace(/\s+/g, " "))))]
      .filter(isFit)
      .slice(0, MOST.phrases),
  }));
  return groups(checked, ({ name }) => nameKey(name))
    .flatMap(([, namesakes]) => namesakes.slice(0, 1))
    .filter(({ name, phrases }) => lettersIn(name) > 0 && !name.includes(NO_NUMBER) && phrases.length > 0)
    .slice(0, most);
}

/** Only a line of the plan, or a file that the excerpt showed, can be named. */
function checkedPatterns(claimed: string[], { samples }: Material, areTaken: boolean): Proposals["take"] {
  return samples
    .flatMap(({ source, plan, files }) => {
      const planned = plan.filter(({ isTaken }) => isTaken === areTaken).map(({ pattern }) => pattern);
      const known = new Set([...planned, ...(areTaken ? files.map(({ path }) => path) : [])]);
      return [...new Set(claimed)].filter((pattern) => known.has(pattern)).map((pattern) => ({ source, pattern }));
    })
    .slice(0, MOST.corrections);
}

export function checked(answer: Answer, material: Material, earlier: Finding[] = []): Proposals {
  const passages = sort(material.passages, ({ of }) => of === "identity").map((passage) => ({
    ...passage,
    plain: plain(passage.text),
  }));
  const source = { passages, whole: passages.map((passage) => passage.plain).join("\n") };
  const borneOut = answer.findings.flatMap((claimed) => checkedFinding(claimed, source, earlier));
  const findings = groups(borneOut, ({ id }) => id).flatMap(([, same]) => same.slice(0, 1));
  const documents = passages.filter(({ of }) => of === "identity" || of === "file").reverse();
  const aims = checkedMarks(answer.aims, MOST.aims, source).flatMap(({ name, phrases, quote, served }) => {
    const { text, at = "", path = null } = quoteOf(quote, documents) ?? {};
    return text ? { name, phrases, quote: { text, at, path }, seemsServed: served } : [];
  });
  const outcomes = MARKED_OUTCOMES.flatMap((name) =>
    checkedMarks(
      answer.outcomes.filter((marks) => marks.name === name),
      1,
      source,
    ).map(({ phrases }) => ({ name, phrases })),
  );
  return {
    heardAt: material.lastHeard,
    findings: sort(findings, ({ needsOperator }) => !needsOperator).slice(0, MOST.findings),
    activities: checkedMarks(answer.activities, MOST.activities, source),
    triggers: checkedMarks(answer.triggers, MOST.triggers, source),
    // With marks of failure alone, every session that has an outcome would have failed.
    outcomes: outcomes.some(({ name }) => name === "completed") ? outcomes : [],
    aims,
    take: checkedPatterns(answer.take, material, false),
    skip: checkedPatterns(answer.skip, material, true),
    dropped: {
      findings: answer.findings.length - borneOut.length,
      quotes: answer.findings.flatMap(({ quotes }) => quotes).filter((quote) => !quoteOf(quote, passages)).length,
      aims: answer.aims.length - aims.length,
    },
  };
}
