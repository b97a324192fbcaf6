// Wake after wake does the same useless thing. What a person asked for is no rut, however often they ask.

import { greatest, groups, rollup } from "d3-array";
import { DAY_MS } from "../../../common/calendar";
import { counted, whole } from "../../../common/words";
import { fingerprintOf, likeness } from "../../derived/novelty";
import {
  evidenceOf,
  inOrder,
  inWakes,
  lastDays,
  quoted,
  type Recent,
  type Trouble,
  type Wake,
  type WakeCall,
} from "./recent";

type Called = Wake & { calls: WakeCall[] };

const LEAST_WAKES = { status: 8, message: 5, error: 4 };
const LEAST_REPLIES = 8;
const SAME_MESSAGE = 0.7;
/** A message that was sent this often, word for word, is an old one. */
const RESENT = 3;
const LOOKING_AROUND = { wakes: 20, tools: 6 };
const LOOKING_TOOL = /^(?:show|describe|recall|list|check|get|view|inspect)[_ -]|[_ -](?:status|info|list)$/;
/** Bookkeeping has no ability. These two are work when they change something, which shows in a result that is new. */
const LOOKING_AT_ITSELF = new Set([null, "scheduling", "memory"]);
export const QUIET_REPLY =
  /HEARTBEAT_OK|NO_REPLY|^\W*(?:\S+ ){0,4}(?:nothing (?:new|to (?:do|report)|needs)|all (?:is )?(?:quiet|clear|good|well)|no (?:changes|updates|news|action))\b(?:\W+\w+){0,5}\W*$/i;

/** The last wakes that all have one key. */
function lastRun(wakes: Called[], keyOf: (wake: Called) => unknown, least: number): Called[] {
  const last = wakes.at(-1);
  const key = last && keyOf(last);
  const run = key ? wakes.slice(wakes.findLastIndex((wake) => keyOf(wake) !== key) + 1) : [];
  return run.length >= least ? run : [];
}

/** Tools that no rule knows, but whose names say that they only look, in an order that no routine would have. */
function looksAround(wakes: Called[]): Called[] {
  const onlyLooks = ({ calls, outcome }: Called): boolean =>
    outcome === null &&
    calls.length > 0 &&
    calls.every(({ skill, ability }) => ability === skill && LOOKING_TOOL.test(skill));
  const run = lastRun(wakes, onlyLooks, LOOKING_AROUND.wakes);
  const tools = new Set(run.flatMap(({ calls }) => calls.map(({ skill }) => skill)));
  const orders = new Set(run.map(({ calls }) => calls.map(({ skill }) => skill).join()));
  const hasNews = run.some(({ calls }) => calls.some(({ fingerprint }) => fingerprint !== null));
  return tools.size <= LOOKING_AROUND.tools && orders.size > 2 * tools.size && !hasNews ? run : [];
}

function statusRut(wakes: Called[], recent: Recent): Trouble[] {
  const times = rollup(
    wakes.flatMap(({ calls }) => calls),
    ({ length }) => length,
    ({ fingerprint }) => fingerprint,
  );
  const isOldNews = ({ ability, fingerprint }: WakeCall): boolean =>
    LOOKING_AT_ITSELF.has(ability) && (ability === null || (fingerprint !== null && (times.get(fingerprint) ?? 0) > 1));
  // A quiet heartbeat between two such wakes is no work either.
  const awake = wakes.filter(({ outcome }) => outcome !== "idle");
  const known = lastRun(awake, ({ calls }) => calls.length > 0 && calls.every(isOldNews), LEAST_WAKES.status);
  const run = known.length > 0 ? known : looksAround(awake);
  if (run.length === 0) return [];
  const calls = { of: "attempts", ids: run.flatMap((wake) => wake.calls.map(({ id }) => id)) } as const;
  return [
    {
      kind: "rut",
      sentAs: "loop",
      subject: "status",
      size: run.length,
      text: `${whole(run.length)} sessions in a row only looked at its own status.`,
      advice: "Session after session you have only checked your own status. Do one piece of real work, or stay quiet.",
      ...evidenceOf(run, recent, ({ result }) => result),
      ...inWakes(run),
      ...(recent.wakes.length === 0 && { behind: calls }),
    },
  ];
}

function endingError({ calls, outcome }: Called): WakeCall | undefined {
  return outcome === "completed" || outcome === "idle" ? undefined : calls.findLast(({ error }) => error !== null);
}

/** One activity may fail each time while others work, so each is also looked at alone. */
function errorRut(wakes: Called[], recent: Recent): Trouble[] {
  const lines = [wakes, ...groups(wakes, ({ type }) => type).flatMap(([type, own]) => (type === null ? [] : [own]))];
  const runs = lines.map((line) => lastRun(line, (wake) => endingError(wake)?.error, LEAST_WAKES.error));
  const run = greatest(runs, ({ length }) => length) ?? [];
  const tool = run[0] && endingError(run[0])?.skill;
  if (!tool) return [];
  return [
    {
      kind: "rut",
      sentAs: "loop",
      subject: "error",
      about: "results",
      text: `${whole(run.length)} sessions in a row failed with the same error, from ${tool}.`,
      advice: `Session after session has ended in the same error from ${tool}. Find its cause, or tell your operator, before you try again.`,
      ...evidenceOf(run, recent, ({ signature, result }) => signature ?? result),
      ...inWakes(run),
    },
  ];
}

/** A job that does its work and then reports it in the usual words is no rut, so only wakes that just talk are heard. */
function onlyTalks({ calls, outcome, wake, job }: Called): boolean {
  if (outcome === "failed" || job !== null) return false;
  if (calls.length === 0) return outcome === "idle";
  return wake !== "cron" && calls.every(({ ability }) => ability === "messaging" || ability === null);
}

/** The wakes of its last day that sent what one of its last few did: in their last words, or with the same few calls. */
function messageRut(wakes: Called[], recent: Recent): Trouble[] {
  const spoken = ({ result }: Wake): string | null => (result && !QUIET_REPLY.test(result) ? result : null);
  const talkers = wakes.filter((wake) => recent.lastHeard - wake.at < DAY_MS && onlyTalks(wake));
  const prints = new Map(talkers.flatMap((wake) => (spoken(wake) ? [[wake, fingerprintOf(wake.result ?? "")]] : [])));
  const echoes = [...prints.values()].map((print) =>
    [...prints].flatMap(([wake, other]) => (likeness(print, other) >= SAME_MESSAGE ? wake : [])),
  );
  const resent = groups(
    talkers,
    ({ calls }) => calls.findLast(({ ability }) => ability === "messaging")?.fingerprint,
  ).flatMap(([call, same]) => (call && same.length >= RESENT ? same : []));
  const latest = new Set<Wake | undefined>(wakes.slice(-LEAST_WAKES.message));
  const current = [...echoes, inOrder(resent)].filter((same) => latest.has(same.at(-1)));
  const same = greatest(current, ({ length }) => length) ?? [];
  const last = same.at(-1);
  if (!last || same.length < LEAST_WAKES.message) return [];
  const words = spoken(last);
  return [
    {
      kind: "rut",
      sentAs: "fixation",
      subject: "message",
      about: "words",
      text: `It sent much the same message ${whole(same.length)} times in a day${words ? `: ${quoted(words, 70)}` : "."}`,
      advice: "You keep sending the same message. It has been heard; say nothing unless there is news.",
      ...evidenceOf(same, recent, spoken),
      ...inWakes(same),
    },
  ];
}

/** Within one session, and so whoever began it. */
function talkingInCircles(recent: Recent): Trouble[] {
  const circling = recent.wakes.filter(
    ({ at, endedAt, repeatedReplies }) =>
      (repeatedReplies ?? 0) >= LEAST_REPLIES && (endedAt ?? at) >= lastDays(recent),
  );
  const worst = greatest(circling, ({ repeatedReplies }) => repeatedReplies);
  if (!worst?.repeatedReplies) return [];
  const who = circling.length > 1 ? `${counted(circling.length, "session")} talked in circles. One` : "One session";
  const { behind, sessions } = inWakes(circling);
  return [
    {
      kind: "rut",
      sentAs: "loop",
      subject: "replies",
      about: "words",
      size: worst.repeatedReplies,
      text: `${who} gave the same reply ${whole(worst.repeatedReplies)} times in a row, and did nothing between${worst.result ? `: ${quoted(worst.result, 70)}` : "."}`,
      advice: "You lately gave the same reply again and again. Act, or say once what you are waiting for, and stop.",
      ...evidenceOf(circling, recent, ({ result }) => result),
      behind,
      sessions,
    },
  ];
}

export function inRuts(recent: Recent): Trouble[] {
  const called = [...recent.bareWakes, ...recent.wakes].filter(
    (wake): wake is Called => wake.calls !== null && wake.wake !== "user",
  );
  // A wake that is under way must not end a rut.
  const over = called.filter(
    ({ outcome, calls }, index) => outcome !== null || (calls.length > 0 && index < called.length - 1),
  );
  const ruts = [errorRut, statusRut, messageRut].flatMap((find) => find(over, recent));
  return [...ruts.filter(({ lastAt = 0 }) => lastAt >= lastDays(recent)), ...talkingInCircles(recent)];
}
