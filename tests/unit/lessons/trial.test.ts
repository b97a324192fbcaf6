import { expect, test } from "vitest";
import { coinGives } from "@/lib/mind/lessons/hand-out";
import { judge } from "@/lib/mind/lessons/trial";
import { winningsAgainst } from "@/lib/stats/coin";
import { shareOfRelapses, shareOfTrials } from "../../support/lesson-trials";

test("a bet on a fair coin is worth 1 on average", () => {
  const ways = [1, 4, 6, 4, 1];
  const worth = ways.map(
    (count, heads) => (count / 16) * winningsAgainst(0.5, [0.1, 0.3], { heads, tails: 4 - heads }),
  );
  expect(worth.reduce((a, b) => a + b)).toBeCloseTo(1);
  expect(winningsAgainst(0.5, [0.25], { heads: 1, tails: 3 })).toBeCloseTo(0.5 * 1.5 ** 3);
});

test("the coin is fair, and one lesson's says nothing of another's", () => {
  const tosses = Array.from({ length: 2000 }, (_, n) => [coinGives("a", `s${n}`), coinGives("b", `s${n}`)]);
  expect(tosses.filter(([a]) => a).length / 2000).toBeCloseTo(0.5, 1);
  expect(tosses.filter(([a, b]) => a === b).length / 2000).toBeCloseTo(0.5, 1);
});

test("a useless lesson is seldom ever said to work or to harm, and mostly to have no effect", () => {
  expect(shareOfTrials(300, "works", { left: 1 })).toBeLessThan(0.05);
  expect(shareOfTrials(300, "harms", { left: 1 })).toBeLessThan(0.05);
  expect(shareOfTrials(300, "no-effect", { left: 1 }, 150)).toBeGreaterThan(0.7);
});

test("a lesson that only makes the agent run the program more is not said to work", () => {
  expect(shareOfTrials(300, "works", { left: 1, idleRuns: 1 })).toBeLessThan(0.05);
});

test("from 30% to 10% is found four times of five within 150 opportunities a side", () => {
  expect(shareOfTrials(1000, "works", { left: 1 / 3 }, 150)).toBeGreaterThan(0.8);
});

test("a mistake that comes back is noticed, and one that does not is seldom said to", () => {
  expect(shareOfRelapses(100, { left: 1 }, 300)).toBeGreaterThan(0.8);
  expect(shareOfRelapses(100, { left: 1 / 3 }, 300)).toBeLessThan(0.05);
});

test("a mistake that went away in both halves shows no effect", () => {
  const calm = (length: number) =>
    Array.from({ length }, (_, n) => ({ wasGiven: n % 2 === 0, hadOpportunity: true, hit: false }));
  expect([judge(calm(50)).verdict, judge(calm(150)).verdict]).toEqual(["too-early", "no-effect"]);
});
