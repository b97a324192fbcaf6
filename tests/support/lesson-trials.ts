// Agents whose sessions resemble their neighbours, and lessons that are written when the mistake is at its worst.

import { randomLcg } from "d3-random";
import { judge, LONGEST_TRIAL, relapseIn, type Tossed } from "@/lib/mind/lessons/trial";

/** Spells last 25 sessions on average. The mistake is in 50% of a bad one's opportunities, and 10% of a good one's. */
const SPELL = { length: 25, bad: 0.5, good: 0.1 };
/** The lesson is written once the mistake is in this many of the last ten opportunities. */
const PEAK = 6;

type Effect = {
  /** What is left of the mistake with the lesson. */
  left: number;
  /** With the lesson, a session that had no need to runs the program this often, and harmlessly. */
  idleRuns?: number;
};

function agentAtItsWorst(random: () => number) {
  let isBad = random() < 0.5;
  const next = (wasGiven: boolean, { left, idleRuns = 0 }: Effect): Tossed => {
    if (random() < 1 / SPELL.length) isBad = !isBad;
    const isNeeded = random() < 0.6;
    const hit = isNeeded && random() < (isBad ? SPELL.bad : SPELL.good) * (wasGiven ? left : 1);
    return { wasGiven, hit, hadOpportunity: isNeeded || (wasGiven && random() < idleRuns) };
  };
  const before: boolean[] = [];
  while (before.slice(-10).filter(Boolean).length < PEAK) {
    const { hadOpportunity, hit } = next(false, { left: 1 });
    if (hadOpportunity) before.push(hit);
  }
  return next;
}

/** Runs until the trial is at its longest, or a side has had its opportunities. `judge` looks after every session. */
export function runTrial(random: () => number, effect: Effect, opportunitiesASide = Number.POSITIVE_INFINITY) {
  const next = agentAtItsWorst(random);
  const sessions: Tossed[] = [];
  const sides = [0, 0];
  while (Math.max(...sides) < opportunitiesASide && sessions.length < LONGEST_TRIAL) {
    const session = next(random() < 0.5, effect);
    sessions.push(session);
    sides[Number(session.wasGiven)] += Number(session.hadOpportunity);
  }
  return { ...judge(sessions), sessions, next };
}

export function shareOfTrials(trials: number, verdict: string, effect: Effect, opportunitiesASide?: number) {
  const random = randomLcg(0.23);
  const said = Array.from({ length: trials }, () => runTrial(random, effect, opportunitiesASide).verdict === verdict);
  return said.filter(Boolean).length / trials;
}

/** Of lessons that were found to work, the share said to have come back within so many sessions under `later`. */
export function shareOfRelapses(trials: number, later: Effect, length: number) {
  const random = randomLcg(0.23);
  const said = Array.from({ length: trials }, () => runTrial(random, { left: 1 / 3 }, 150))
    .filter(({ verdict }) => verdict === "works")
    .map(({ halves, next }) => {
      const after = Array.from({ length }, () => next(true, later));
      return after.some(({ hit }, place) => hit && relapseIn(after.slice(0, place + 1), halves) !== null);
    });
  return said.filter(Boolean).length / said.length;
}
