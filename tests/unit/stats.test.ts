import { describe, expect, test } from "vitest";
import { chanceOfGap, chanceOfShift } from "@/lib/stats/chance";
import { effectiveKinds, entropy, evenness } from "@/lib/stats/entropy";
import { wilson } from "@/lib/stats/wilson";

describe("entropy, against scikit-bio's test values", () => {
  test("of counts", () => {
    expect(entropy([5, 5])).toBeCloseTo(Math.LN2, 9);
    expect(entropy([1, 2, 3, 4])).toBeCloseTo(1.279854226, 9);
    expect(effectiveKinds([1, 2, 3, 4])).toBeCloseTo(3.596115467, 9);
  });

  test("an unused kind lowers evenness", () => {
    expect(evenness([1, 1, 4, 2, 5, 2, 4, 1, 2])).toBeCloseTo(0.9248549056, 9);
    expect(evenness([0, 1, 1, 4, 2, 5, 2, 4, 1, 2])).toBeCloseTo(0.882535866, 9);
  });

  test("is null with no data or one kind, and 0 when one of two has all", () => {
    expect([entropy([]), evenness([0, 0]), evenness([7]), evenness([7, 0])]).toEqual([null, null, null, 0]);
  });
});

describe("the Wilson interval, against Newcombe (1998)", () => {
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("%i of %i", (successes, trials, low, high) => {
    expect(wilson(successes, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test("is null with no trials", () => expect(wilson(0, 0)).toBeNull());
});

describe("exact tests, against sums worked by hand", () => {
  test("one head in ten tosses: 2 × (1 + 10) / 1024", () => {
    expect(chanceOfGap({ count: 1, total: 10 }, 0.5)).toBeCloseTo(22 / 1024, 12);
  });

  test("Fisher's tea tasting, all four cups right: 2 × 1 / 70", () => {
    expect(chanceOfShift({ count: 4, total: 4 }, { count: 0, total: 4 })).toBeCloseTo(2 / 70, 12);
  });

  test("certain rates, empty samples and a million trials give a probability", () => {
    expect(chanceOfGap({ count: 0, total: 9 }, 0)).toBe(1);
    expect(chanceOfGap({ count: 1, total: 9 }, 0)).toBe(0);
    expect(chanceOfGap({ count: 9, total: 9 }, 1)).toBe(1);
    expect(chanceOfGap({ count: 8, total: 9 }, 1)).toBe(0);
    expect(chanceOfShift({ count: 0, total: 0 }, { count: 3, total: 5 })).toBe(1);
    expect(chanceOfGap({ count: 500_980, total: 1_000_000 }, 0.5)).toBeCloseTo(0.05, 3);
  });
});
