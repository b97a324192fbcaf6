// A journal in a rut: the same entry or thought again and again.

import { greatest, groups } from "d3-array";
import { DAY_MS } from "../../../common/calendar";
import { counted, whole } from "../../../common/words";
import { isCommits } from "../finding";
import { alike, type Worded } from "./lines";
import { termsOf, withoutMarkup } from "./marking";
import { daysOf, type Entry, evidenceOf, lastDays, quoted, type Recent, type Trouble } from "./recent";
import { QUIET_REPLY } from "./ruts";

const LATEST = 30;
/** One of each day's two entries may well be a routine, so a rut `begins` at over half. */
const SAME = { least: 6, days: 4, likeness: 0.75, begins: 0.6, ends: 0.3, lately: 5 };
const OWN_LINE = { terms: 3, likeness: 0.7, entries: 4 };
const THOUGHT_REPEATS = 4;
const COMPARED_LENGTH = 1500;
const DATE_OR_TIME = /\d{4}-\d\d-\d\d\S*|\d\d?:\d\d(?::\d\d)?|(?:#|\b(?:day|session|run|cycle|entry) )\d+/gi;

/** A report whose figures change tells something new, though its words don't. */
function contentOf({ text }: Entry): Set<string> {
  const opening = text.slice(0, COMPARED_LENGTH).replace(DATE_OR_TIME, " ");
  return new Set([
    ...termsOf(opening),
    ...(opening.match(/\d[\d.,]*\d/g) ?? []).flatMap((figure) => [figure, `${figure} `]),
  ]);
}

function opening({ text }: Entry): string {
  return text.split("\n").map(withoutMarkup).filter(Boolean).slice(0, 4).join(" · ");
}

/** The largest group that is like one of the last few. */
function likest<One extends Worded>(all: One[], likeness: number): One[] {
  const around = all.slice(-SAME.lately).map((seed) => all.filter((other) => alike(seed, other) >= likeness));
  return greatest(around, ({ length }) => length) ?? [];
}

/** A template makes entries alike, though each may fill it in with a line of its own. */
function withNothingNew<One extends Entry>(entries: One[]): One[] {
  if (entries.length < SAME.least) return [];
  const lines = entries.map(({ text }) =>
    text
      .slice(0, COMPARED_LENGTH)
      .split("\n")
      .map(termsOf)
      .filter(({ size }) => size >= OWN_LINE.terms)
      .map((terms) => ({ terms })),
  );
  const isCommon = (line: Worded): boolean =>
    lines.filter((others) => others.some((other) => alike(line, other) >= OWN_LINE.likeness)).length >=
    OWN_LINE.entries;
  return entries.filter((_, index) => lines[index]?.every(isCommon));
}

function sameEntry(entries: Entry[], recent: Recent): Trouble[] {
  const latest = entries.slice(-LATEST).map((entry) => ({ ...entry, terms: contentOf(entry) }));
  const same = withNothingNew(likest(latest, SAME.likeness));
  const [first, last] = [same[0], same.at(-1)];
  if (!first || !last || last.at < lastDays(recent) || same.length < SAME.least) return [];
  // A weekend with nothing to do is no rut, and neither is an hourly probe.
  if (daysOf(same, recent) < SAME.days) return [];
  const among = latest.filter(({ at }) => at >= first.at).length;
  if (same.length < (recent.isOpen("rut", "entry") ? SAME.ends : SAME.begins) * among) return [];
  return [
    {
      kind: "rut",
      subject: "entry",
      about: "words",
      text: `${whole(same.length)} of its last ${whole(among)} entries say much the same: ${quoted(opening(last))}`,
      advice: "Your entries keep saying the same. Do something else, or tell your operator what stops you.",
      ...evidenceOf(same, recent, opening),
      behind: { of: "reflections", ids: same.map(({ id }) => id) },
      sessions: same.map(({ id, sessionId }) => sessionId ?? id),
    },
  ];
}

function sameThought(entries: Entry[], recent: Recent): Trouble[] {
  const repeats = entries.filter(({ at, repeatOf }) => repeatOf !== null && recent.lastHeard - at < DAY_MS);
  const [, same = []] =
    greatest(
      groups(repeats, ({ repeatOf }) => repeatOf),
      ([, ones]) => ones.length,
    ) ?? [];
  const last = same.at(-1);
  if (!last || !recent.isCurrent || (same.length < THOUGHT_REPEATS && !recent.isOpen("fixation", "thought"))) return [];
  return [
    {
      kind: "fixation",
      subject: "thought",
      about: "words",
      concern: "weaker",
      text: `One thought came back ${counted(same.length, "time")} in a day: ${quoted(opening(last), 70)}`,
      ...evidenceOf(same, recent, opening),
      behind: { of: "reflections", ids: same.map(({ id }) => id) },
      sessions: same.map(({ id, sessionId }) => sessionId ?? id),
    },
  ];
}

/** A scheduled job reports in the usual words, and a commit has the usual subject. Neither is a rut, nor is a quiet wake. */
export function sameEntries(recent: Recent): Trouble[] {
  const routine = new Set(recent.wakes.flatMap(({ id, job, wake }) => (job !== null || wake === "cron" ? id : [])));
  const own = recent.entries.filter(
    ({ id, sessionId, text }) => !isCommits({ id }) && !routine.has(sessionId ?? "") && !QUIET_REPLY.test(text),
  );
  return [...sameEntry(own, recent), ...sameThought(own, recent)];
}
