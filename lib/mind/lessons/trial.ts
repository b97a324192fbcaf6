// A trial asks one thing of each session that made the mistake: had the coin given it the lesson? If the lesson changes
// nothing, that is a fair toss, whatever the sessions have in common and whenever the lesson was written.
//
// Sessions that did not make the mistake are left out of the test on purpose. Whether one had the opportunity is known
// only afterwards, and a lesson can change it: "use python3" ends the running of python. Opportunities serve to show the result.

import type { Half, Halves, LessonVerdict } from "../../schema/lessons/lessons";
import { type Tosses, winningsAgainst } from "../../stats/coin";

/** A session, or all those of one conversation. One that `hit` the mistake had the opportunity. */
export type Seen = { hadOpportunity: boolean; hit: boolean };
export type Tossed = Seen & { wasGiven: boolean };

/** `works` and `harms` end a trial, and their halves are as they were then. */
export type Judgement = { verdict: Exclude<LessonVerdict, "came-back">; halves: Halves };

/** A trial ends after this many sessions at the latest. */
export const LONGEST_TRIAL = 3000;

/** At most 1 useless lesson in 40 is ever said to work, and as few to harm. */
const PROOF = 40;
/** At most 1 in 20 of the lessons that halve the mistake is ever said to have no effect. */
const PROOF_OF_LITTLE = 20;
/** A long run of one side of the coin compares nothing. */
const LEAST_A_SIDE = 5;
/** So many opportunities in a row without the mistake show that it went away by itself. */
const GONE_AFTER = 120;

/** Of the sessions that hit the mistake, the share that had the lesson, if it leaves this much of the mistake. */
function shareAt(left: number): number {
  return left / (1 + left);
}

const FAIR = shareAt(1);
const HALVED = shareAt(1 / 2);
const TYPICAL = shareAt(1 / 3);
const HELPING = [1 / 20, 1 / 4, 1 / 3, 1 / 2].map(shareAt);
const HARMING = [3 / 2, 2, 3, 10].map(shareAt);

function isGone(sessions: Seen[]): boolean {
  const sinceLast = sessions.slice(sessions.findLastIndex(({ hit }) => hit) + 1);
  return sinceLast.filter(({ hadOpportunity }) => hadOpportunity).length >= GONE_AFTER;
}

function provenBy(hits: Tosses): "works" | "harms" | undefined {
  if (winningsAgainst(FAIR, HELPING, hits) >= PROOF) return "works";
  return winningsAgainst(FAIR, HARMING, hits) >= PROOF ? "harms" : undefined;
}

/** It looks after every session, in the order of the tosses, so the verdict is the same whenever it is asked for. */
export function judge(sessions: Tossed[]): Judgement {
  const hits = { heads: 0, tails: 0 };
  const sessionsOf = { heads: 0, tails: 0 };
  let isLittle = false;
  let proven: "works" | "harms" | undefined;
  for (const [place, { hit, wasGiven }] of sessions.entries()) {
    const side = wasGiven ? "heads" : "tails";
    sessionsOf[side]++;
    if (hit) {
      hits[side]++;
      proven = provenBy(hits);
      isLittle ||= winningsAgainst(HALVED, [FAIR], hits) >= PROOF_OF_LITTLE;
    }
    if (proven && Math.min(sessionsOf.heads, sessionsOf.tails) >= LEAST_A_SIDE)
      return { verdict: proven, halves: halvesOf(sessions.slice(0, place + 1)) };
  }
  return { verdict: isLittle || isGone(sessions) ? "no-effect" : "too-early", halves: halvesOf(sessions) };
}

export function halfOf(sessions: Seen[]): Half {
  return {
    sessions: sessions.length,
    opportunities: sessions.filter(({ hadOpportunity }) => hadOpportunity).length,
    hits: sessions.filter(({ hit }) => hit).length,
  };
}

function halvesOf(sessions: Tossed[]): Halves {
  return {
    given: halfOf(sessions.filter(({ wasGiven }) => wasGiven)),
    withheld: halfOf(sessions.filter(({ wasGiven }) => !wasGiven)),
  };
}

/** Whether the lesson itself changed how many sessions had the opportunity, so that only all sessions compare fairly. */
export function movedOpportunities({ given, withheld }: Halves): boolean {
  const [heads, tails] = [given.opportunities, withheld.opportunities];
  return Math.abs(heads - tails) > 2.5 * Math.sqrt(heads + tails);
}

/** How many more sessions must hit the mistake, on average, to prove a lesson that ends two thirds of it. */
export function hitsStillNeeded({ given, withheld }: Halves): number {
  const after = (more: number): Tosses => ({
    heads: given.hits + more * TYPICAL,
    tails: withheld.hits + more * (1 - TYPICAL),
  });
  let more = 1;
  while (winningsAgainst(FAIR, HELPING, after(more)) < PROOF) more++;
  return more;
}

/** The evidence at which a mistake has come back, as a log likelihood ratio. */
const RELAPSE = Math.log(500);
const HIGHEST_RATE = 0.9;

/**
 * Once a lesson works, every session gets it and there is no coin. Page's cumulative sum then watches for the rate that
 * the trial saw without it. Gives the place where the present relapse began, or null if there is none.
 */
export function relapseIn(later: Seen[], { given, withheld }: Halves): number | null {
  const before = Math.min(HIGHEST_RATE, withheld.hits / withheld.sessions);
  // A trial stops on a lucky run, so its own rate with the lesson is too low a bar.
  const cured = Math.min(0.75 * before, Math.max(given.hits / (given.sessions || 1), before / 2));
  let [evidence, start, isBack] = [0, 0, false];
  for (const [place, { hit }] of later.entries()) {
    const step = Math.log(hit ? before / cured : (1 - before) / (1 - cured));
    evidence = Math.min(RELAPSE, Math.max(0, evidence + step));
    if (evidence === 0) [start, isBack] = [place + 1, false];
    isBack ||= evidence === RELAPSE;
  }
  return isBack ? start : null;
}
