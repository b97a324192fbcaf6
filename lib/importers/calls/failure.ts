import type { Missing } from "../../schema/abilities/abilities";
import type { Cause } from "../../schema/abilities/causes";
import { summarise } from "../privacy";
import { digestOf } from "./digests";
import { missingIn } from "./missing";
import { signatureOf } from "./signature";
import { CAUSE_SIGNS, CHECK_FAILED, COMPLAINT, CRASHED, DIAGNOSTICS, RUNNERS_WORDS, TOO_SLOW } from "./signs";

/** `line` is the one that says most of it, short and without secrets. */
export type Failure = { cause: Cause; missing?: Missing; line?: string; signature?: string; errorFingerprint?: string };

/** `isCheck` for a test, a build or a linter. */
export type FailedCall = { isCheck: boolean; isCommand: boolean; exitCode?: number };

/** What `timeout` exits with, and a shell that finds no program or may not run it. */
const EXIT_CAUSES = new Map<unknown, Cause>([
  [124, "too-slow"],
  [126, "permission"],
  [127, "missing"],
]);
/** What harnesses write round an error. */
const FRAME =
  /<\/?tool_use_error>|^(?:Exit [Cc]ode:? \d+|Command exited with code \d+|Chunk ID: .*|Wall time: .*|Process exited .*|Original token count: .*|Output:)$/gm;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours begin with the escape character.
const COLOUR = /\u001b\[[\d;]*m/g;
const EXCEPTION = /^[\w.]{0,60}(?:Error|Exception)\b/;
/** Line numbers, counts and ids move while the error stays. */
const FIGURES = /\b[\da-f]{7,}\b|\d+/g;
/** What a runner of several tasks puts before each line. */
const TASK_LABEL = /^\[[\w:.-]{1,40}\] +/;
/** In any language, a program puts its name before its complaint. */
const PROGRAMS_WORD = /^[a-z][\w.+-]{0,39}: \S/;
const ONLY_ITS_EXIT = /\bexit(?:ed with)? (?:code|status):? -?\d+\W*$/i;
const LINES_COMPARED = 3;
const ERROR_LENGTH = 2000;

export function plainText(output: string): string {
  return output.replace(COLOUR, "").replace(FRAME, "");
}

/** A failing test prints all kinds of errors, and none of them is the cause. */
function signOf(text: string, { isCheck, exitCode }: FailedCall): [Cause, RegExp?] {
  if (isCheck && CHECK_FAILED.test(text) && exitCode !== 124) return ["check-failed", CHECK_FAILED];
  const sign = CAUSE_SIGNS.find(([, pattern]) => pattern.test(text));
  if (sign?.[0] !== "timeout" && TOO_SLOW.test(text)) return ["too-slow", TOO_SLOW];
  return sign ?? [EXIT_CAUSES.get(exitCode) ?? (isCheck && exitCode ? "check-failed" : "other")];
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function linesWithSign(lines: string[], sign: RegExp | undefined): string[] {
  for (const test of [sign === CRASHED ? EXCEPTION : undefined, sign, COMPLAINT]) {
    const signed = test ? lines.filter((line) => test.test(line)) : [];
    if (signed.length > 0) return signed;
  }
  return lines;
}

/** A check's own diagnosis says more than its runner's word that it failed. */
function tellingLine(lines: string[], cause: Cause, sign: RegExp | undefined, isCommand: boolean): string | undefined {
  const own = lines.map((line) => line.replace(TASK_LABEL, "")).filter((line) => !RUNNERS_WORDS.test(line));
  for (const diagnostic of cause === "check-failed" ? DIAGNOSTICS : []) {
    const line = own.find((line) => diagnostic.test(line));
    if (line) return line;
  }
  const signed = linesWithSign(own, sign);
  // A traceback ends with its exception.
  if (signed !== own) return sign === CRASHED && EXCEPTION.test(signed[0] ?? "") ? signed.at(-1) : signed[0];
  // A tool answers with its error, but a command may print anything.
  return isCommand ? own.slice(-LINES_COMPARED).find((line) => PROGRAMS_WORD.test(line)) : own[0];
}

/** Of an error that ended a session. A provider's answer in JSON is known by its message. */
export function signatureOfError(error: string): string | undefined {
  const [opening = ""] = linesOf(plainText(error.slice(0, ERROR_LENGTH)));
  const message = /"message": ?"((?:[^"\\]|\\.)+)"/.exec(error.slice(0, ERROR_LENGTH))?.[1];
  return signatureOf(message ? `${opening.replace(/[{[].*/, "")} ${message}` : opening);
}

/** `text` is the plain text of the error, which may be empty. */
export function failureOf(text: string, call: FailedCall): Failure {
  const missing = missingIn(text);
  const [cause, sign] = missing
    ? (["missing", /not found|No module|Cannot find|Unknown/] as const)
    : signOf(text, call);
  const all = linesOf(text);
  const lines = linesWithSign(all, sign).slice(0, LINES_COMPARED);
  const telling = tellingLine(all, cause, sign, call.isCommand);
  const line = telling ?? lines[0];
  const errorFingerprint = lines.length > 0 ? digestOf(lines.map((line) => line.replace(FIGURES, "#"))) : undefined;
  return {
    cause,
    missing,
    line: line && summarise(line),
    signature: telling && signatureOf(telling),
    errorFingerprint,
  };
}

/** Of a scheduled run. That a script ended with some code says less than the complaint among what it printed. */
export function signatureOfRun(error: string): string | undefined {
  const [opening = "", ...printed] = linesOf(error);
  const own = ONLY_ITS_EXIT.test(opening) ? printed : [];
  // A traceback ends with its exception, and a file's name is no complaint.
  const complaint =
    own.findLast((line) => EXCEPTION.test(line)) ?? own.find((line) => COMPLAINT.test(line.replace(/\S*\/\S*/g, "")));
  return signatureOf(complaint ?? opening) ?? signatureOf(error);
}
