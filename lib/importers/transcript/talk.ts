// What the talk between a person and the agent shows: where it was corrected, and where it only repeats itself.

import { NOT_YET } from "../../mind/findings/trouble/marks";
import { LIMITS } from "../../schema/limits";
import { digestOf } from "../calls/digests";
import { summarise } from "../privacy";
import type { SessionDraft } from "./session-draft";

/** After an interruption, these take it back. */
const GO_ON =
  /^(?:\S+ ){0,2}(?:continue|resume|proceed|retry|try again|go (?:on|ahead)|carry on|keep going)\b.{0,10}$/i;
/** Where nothing was interrupted, only its opening can show that a turn objects. */
const OBJECTION =
  /^(?:(?:no|nope|wrong)[,.!] +\S|(?:stop|(?:please )?(?:don['’]?t|do not|never)) \w|that['’]?s (?:wrong|not )|i (?:said|told you|(?:didn['’]?t|did not|never) (?:ask|say))|why (?:did|are|would) you |you(?: (?:didn['’]?t|did not|forgot|missed|broke|ignored|keep|still)\b|(?:['’]re| are) (?:still |not )?\w+ing\b))/i;
const FIGURES_AND_MARKS = /[^\p{L}]+/gu;
const COMPARED_LENGTH = 200;

/** Words with which a person stopped the agent, or that they typed next. */
export function noteCorrection(session: SessionDraft, words: string, at: number | undefined): void {
  const text = summarise(words);
  if (!text || at === undefined || GO_ON.test(text)) return;
  const earlier = (session.corrections ?? []).slice(1 - LIMITS.correctionsPerSession);
  session.corrections = [...earlier, { at: new Date(at).toISOString(), text }];
}

/** Whether a person's turn objects to the reply before it. "No" to a question is only an answer. */
export function objects({ hasLastWord, hasAsked }: SessionDraft, words: string): boolean {
  return (
    Boolean(hasLastWord) && ((!hasAsked && OBJECTION.test(words)) || NOT_YET.test(words.slice(0, COMPARED_LENGTH)))
  );
}

/** Replies are alike if they differ only in figures, marks and letter case. A call ends their row. */
export function noteReply(session: SessionDraft, words: string): void {
  session.hasAsked = /[?？]/.test(words.slice(-COMPARED_LENGTH));
  const digest = digestOf([words.slice(0, COMPARED_LENGTH).toLowerCase().replace(FIGURES_AND_MARKS, "") || words]);
  const length = session.row?.digest === digest ? session.row.length + 1 : 1;
  session.row = { digest, length };
  if (length > (session.repeatedReplies ?? 1)) session.repeatedReplies = length;
}
