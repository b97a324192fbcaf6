import { greatest, sum } from "d3-array";
import { between } from "../../common/between";
import { local } from "../../common/calendar";
import { counted, decimal, listed, percent, whole } from "../../common/words";
import type { Mind, TypeShare } from "../../schema/figures/mind";
import { chanceOfGap, isBeyondChance } from "../../stats/chance";
import { compareTypes, typedCount } from "../figures/compare";
import { allSessions, type Found, ofTypes, type Situation, sessionsOf, sessionsOfType } from "./finding";

/** Below this many sessions, no pattern in them is worth a sentence. */
export const FEW_SESSIONS = 10;
/** Where no gate sets a limit, a shorter streak is nothing. */
const LONG_STREAK = 10;
const DOMINANT_SHARE = 0.6;
const FRAGMENTED = { projects: 4, sessionsPerProject: 3, switchRate: 0.7 };

function gapOf({ share, target }: TypeShare): number {
  return Math.abs((share ?? 0) - (target ?? 0));
}

/** Whether it has a mix of activities, and a say in it. */
function choosesItsMix({ mind, isScheduled }: Situation): boolean {
  return !isScheduled && mind.distribution.filter(({ count }) => count > 0).length > 1;
}

/** The types whose gap to their target is more than chance explains, the widest first. */
export function offTargetTypes(mind: Pick<Mind, "sessions" | "distribution">): TypeShare[] {
  const targeted = mind.distribution.filter(({ target }) => target !== null);
  const total = typedCount(mind);
  return targeted
    .filter(({ count, target }) => isBeyondChance(chanceOfGap({ count, total }, target ?? 0), targeted.length))
    .sort((a, b) => gapOf(b) - gapOf(a));
}

export function neverDone(situation: Situation): Found[] {
  const { mind, typesSeenEarlier } = situation;
  const unused = mind.distribution.filter(
    ({ key, count, target }) => count === 0 && target && !typesSeenEarlier.has(key),
  );
  if (unused.length === 0 || typedCount(mind) < FEW_SESSIONS) return [];
  const names = listed(unused.map(({ label }) => label));
  const text = `${names} ${unused.length === 1 ? "has" : "have"} never been done.`;
  return [{ kind: "never-done", about: "mix", text, rows: allSessions(situation) }];
}

export function offTarget(situation: Situation): Found[] {
  return offTargetTypes(situation.mind).map(({ key, label, share, target }) => ({
    kind: "off-target",
    subject: key,
    about: "mix",
    text: `${label} took ${percent(share)} of sessions, against a target of ${percent(target)}.`,
    rows: sessionsOfType(situation, key),
  }));
}

/** A rut in a type without a target, which `offTarget` cannot see. */
export function dominantType(situation: Situation): Found[] {
  const { distribution } = situation.mind;
  const dominant = distribution.find(({ low, target }) => target === null && (low ?? 0) > DOMINANT_SHARE);
  if (!dominant || distribution.length - situation.stopped.length < 3 || situation.isScheduled) return [];
  const text = `It is fixed on ${dominant.label}: ${percent(dominant.share)} of sessions.`;
  return [{ kind: "fixation", subject: `type ${dominant.key}`, text, rows: sessionsOfType(situation, dominant.key) }];
}

export function shift(situation: Situation): Found[] {
  if (!situation.before || situation.isScheduled) return [];
  const real = compareTypes(situation.before, situation.mind).filter(
    ({ key, beyondChance }) => beyondChance && !situation.stopped.some((type) => type.key === key),
  );
  const widest = greatest(real, ({ before, after }) => Math.abs((after ?? 0) - (before ?? 0)));
  if (!widest) return [];
  const { key, label, before, after } = widest;
  const text = `${label} ${(after ?? 0) > (before ?? 0) ? "rose" : "fell"} from ${percent(before)} to ${percent(after)} of sessions.`;
  return [{ kind: "shift", subject: key, text, rows: sessionsOfType(situation, key) }];
}

export function newTypes(situation: Situation): Found[] {
  const { mind, typesSeenEarlier } = situation;
  const fresh = mind.distribution.filter(({ key, count }) => count > 0 && !typesSeenEarlier.has(key));
  const [first] = fresh;
  // After a stray session or two, all that it does would be new.
  if (!first || situation.sessionsEarlier < FEW_SESSIONS) return [];
  const text = `${listed(fresh.map(({ label }) => label))} appeared for the first time.`;
  return [
    {
      kind: "new-type",
      subject: first.key,
      text,
      rows: sessionsOf(
        situation,
        ofTypes(fresh),
        sum(fresh, ({ count }) => count),
      ),
    },
  ];
}

export function streak(situation: Situation): Found[] {
  const { mind, maxStreak, zone } = situation;
  const run = mind.longestStreak;
  if (!run || run.length <= (maxStreak ?? LONG_STREAK) || !choosesItsMix(situation)) return [];
  const [first, last] = [local(Date.parse(run.from), zone), local(Date.parse(run.to), zone)];
  const when = `${first.hasSame(last, "day") ? "on" : "from"} ${first.toFormat("d LLL")}`;
  const limit = maxStreak === null ? "" : `; the gate's limit is ${maxStreak}`;
  return [
    {
      kind: "streak",
      subject: run.key,
      about: "mix",
      text: `${run.label} ran ${whole(run.length)} times in a row ${when}${limit}.`,
      rows: { of: "sessions", query: { ...between(run.from, run.to), type: run.key }, count: run.length },
    },
  ];
}

export function fragmentation(situation: Situation): Found[] {
  const { projects, sessionsPerProject, switchRate } = situation.mind.depth;
  const isFragmented =
    situation.mind.sessions.total >= FEW_SESSIONS &&
    projects.length >= FRAGMENTED.projects &&
    (sessionsPerProject ?? 0) < FRAGMENTED.sessionsPerProject &&
    (switchRate ?? 0) >= FRAGMENTED.switchRate;
  if (!isFragmented) return [];
  const text = `Its work is scattered: ${counted(projects.length, "project")} got ${decimal(sessionsPerProject)} sessions each.`;
  return [
    {
      kind: "fragmentation",
      text,
      rows: sessionsOf(
        situation,
        { has: "project" },
        sum(projects, ({ count }) => count),
      ),
    },
  ];
}
