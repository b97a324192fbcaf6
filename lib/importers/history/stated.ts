// What a text says of how its own run ended. Only a place that is kept for that counts, and never the prose.
import type { SessionOutcome } from "../../schema/records/outcomes";
import { signatureOf } from "../calls/signature";
import { clip } from "../privacy";
import type { Facts } from "./signs";

const WORDS: [SessionOutcome, RegExp][] = [
  ["partial", /^(?:partial(?:ly \w+| success)?|incomplete|blocked|aborted|interrupted|cancell?ed)$/i],
  [
    "failed",
    /^(?:(?:\w+ )?(?:failed|timed out)|fail|failure|error|errored|crashed|timeout|rejected|reverted|失败|失敗|❌)$/i,
  ],
  ["completed", /^(?:ok|success|successful|succeeded|completed?|done|passed|accepted|成功|完成|完了|✅)$/i],
];
const FIELD = /^[\s>*_-]*(?:\w+ )?(?:status|result|outcome|verdict|状态|结果|結果)[*_]*[:：][\s*_]*([^\n]+)/im;
const ERROR_OPENING =
  /^\W*(?:error|fatal|traceback|exception|timeout|timed out)\b|^[^.\n]{0,60}\b(?:failed|failure|timed out)\b|^\W*"?error"?:/i;
const NO_OUTPUT = /^\W*(?:no (?:response|output)(?: \w+)?|none|null)?\W*$/i;
/** How a job says that it has nothing to report. */
const SILENT = /^\W*(?:silent|no_reply|heartbeat_ok)\W*$/i;

export function outcomeOfWord(word: string): SessionOutcome | undefined {
  const bare = word.replace(/[*_`]/g, "").trim();
  const [opening = "", first = ""] = [/^[\p{L} ]+/u.exec(bare)?.[0].trim(), /^(?:\p{L}+|[✅❌])/u.exec(bare)?.[0]];
  return WORDS.find(([, words]) => words.test(opening) || words.test(first))?.[0];
}

export function isOutcomeWord(word: string): boolean {
  return WORDS.some(([, words]) => words.test(word));
}

function stated(inferredOutcome: SessionOutcome | undefined, words: string): Facts {
  return inferredOutcome ? { inferredOutcome, outcomeReason: `It says "${clip(words.trim(), 24)}"` } : {};
}

/** A heading or a subject with a part that is nothing but an outcome, or that ends in a tick or a cross. */
export function statedInTitle(title: string): Facts {
  if (title.includes("✅") && title.includes("❌")) return stated("partial", "✅ and ❌");
  const parts = [...title.split(/[:—–|()[\]]| - /), /[✅❌]/u.exec(title)?.[0] ?? ""].map((part) => part.trim());
  const word = parts.find((part) => isOutcomeWord(part));
  return word ? stated(outcomeOfWord(word), word) : {};
}

/** An entry's heading, or else its one line such as "Result: rejected". Several such lines are about its parts. */
export function statedInEntry(title: string, body: string): Facts {
  const inTitle = statedInTitle(title);
  if (inTitle.inferredOutcome) return inTitle;
  const [only, second] = body.matchAll(new RegExp(FIELD, "gim"));
  const outcome = second ? undefined : outcomeOfWord(only?.[1] ?? "");
  return stated(outcome, /\p{L}+|[✅❌]/u.exec(only?.[1] ?? "")?.[0] ?? "");
}

/** What a run left as its output. */
export function statedByOutput(output: string): Facts {
  const opening = output.trim().slice(0, 400);
  if (SILENT.test(opening)) return { inferredOutcome: "idle", outcomeReason: "It had nothing to report" };
  if (NO_OUTPUT.test(opening.replace(/[^\p{ASCII}]/gu, "x")))
    return { inferredOutcome: "failed", outcomeReason: "Its output is empty", delivered: false };
  const line = opening.replace(/^```\w*\s*/, "").split("\n", 1)[0] ?? "";
  if (!ERROR_OPENING.test(line) || /\b(?:no|0|without) (?:\w+ )?fail/i.test(line))
    return { inferredOutcome: "completed", outcomeReason: "It ended with a report" };
  return { inferredOutcome: "failed", outcomeReason: "Its output opens with an error", signature: signatureOf(line) };
}
