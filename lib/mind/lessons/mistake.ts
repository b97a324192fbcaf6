// Whether a session made the mistake that a lesson is meant to end, and whether it could have.

import { termsOf } from "../findings/trouble/marking";
import type { Seen } from "./trial";

export type Mistake = { signature: string | null; phrase: string | null; isCorrection: boolean };

/** A program, or a tool that names none, with the signatures of the errors that it gave. */
export type Used = { tool: string; errors: string[] };

/** What is recorded of a session, or of all those of one conversation. */
export type Conduct = {
  used: Used[];
  /** The signatures of the errors that ended it. */
  endings: string[];
  corrections: string[];
  writing: string[];
  hadPerson: boolean;
};

/** A line says a phrase when it has this share of its words. */
const SAID = 0.6;
const END_OF_LINE = /\n|(?<=[.!?])\s+(?=\p{Lu})|(?<=[。！？])/u;

export function says(line: Set<string>, phrase: Set<string>): boolean {
  const shared = [...phrase].filter((term) => line.has(term)).length;
  return shared > 0 && shared >= Math.max(Math.min(2, phrase.size), SAID * phrase.size);
}

function ofError(signature: string, sessions: Conduct[], knownTools: string[]): Seen[] {
  const gives = ({ errors }: Used): boolean => errors.includes(signature);
  const tools = new Set([...knownTools, ...sessions.flatMap(({ used }) => used.filter(gives).map(({ tool }) => tool))]);
  const canEndAny = tools.size === 0 || sessions.some(({ endings }) => endings.includes(signature));
  return sessions.map(({ used, endings }) => ({
    hit: used.some(gives) || endings.includes(signature),
    hadOpportunity: canEndAny || used.some(({ tool }) => tools.has(tool)),
  }));
}

function ofPhrase(phrase: string, isCorrection: boolean, sessions: Conduct[]): Seen[] {
  const terms = termsOf(phrase);
  return sessions.map(({ corrections, writing, hadPerson }) => {
    const lines = isCorrection ? corrections : writing.flatMap((text) => text.split(END_OF_LINE));
    return {
      hit: lines.some((line) => says(termsOf(line), terms)),
      hadOpportunity: lines.length > 0 || (isCorrection && hadPerson),
    };
  });
}

/** `knownTools` gave the error before these sessions. */
export function seenIn(
  sessions: Conduct[],
  { signature, phrase, isCorrection }: Mistake,
  knownTools: string[],
): Seen[] {
  return signature === null ? ofPhrase(phrase ?? "", isCorrection, sessions) : ofError(signature, sessions, knownTools);
}
