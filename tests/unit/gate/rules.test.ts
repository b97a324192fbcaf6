import fc from "fast-check";
import { expect, test } from "vitest";
import { conflictIn } from "@/lib/mind/gate/conflict";
import { allowedTypes, breachOf } from "@/lib/mind/gate/judge";
import { countOf, quotaOf, type Rulebook } from "@/lib/mind/gate/rulebook";

const RUNS = { seed: 5, numRuns: 120 };

function bookOf(floors: number[], rules: Partial<Rulebook> = {}): Rulebook {
  const types = floors.map((floor, index) => ({
    key: "abcdefg".charAt(index),
    label: "ABCDEFG".charAt(index),
    floor,
    weight: null,
  }));
  return { maxStreak: 3, avoidLast: 0, window: 20, types, ...rules };
}

const books = fc
  .record({
    floors: fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 50 })), { minLength: 2, maxLength: 7 }),
    maxStreak: fc.integer({ min: 1, max: 5 }),
    avoidLast: fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 4 })),
    window: fc.integer({ min: 1, max: 30 }),
  })
  .map(({ floors, ...rules }) => bookOf(floors, rules));
const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 40 });
const histories = fc.array(fc.constantFrom(..."abcz"), { maxLength: 60, size: "max" });

function play(book: Rulebook, picks: number[], wakes: number, start: string[] = []) {
  const past = [...start];
  for (let wake = 0; wake < wakes; wake++) {
    const allowed = allowedTypes(book, past).sort();
    past.push(allowed[(picks[wake % picks.length] as number) % allowed.length] as string);
  }
  return past;
}

/** The rules as the manual states them, with none of the gate's own reasoning. */
function violationsIn({ maxStreak, avoidLast, window, types }: Rulebook, past: string[]) {
  return past.flatMap((type, index) => {
    const last = (count: number) => past.slice(Math.max(0, index - count), index);
    const inWindow = [...last(window - 1), type];
    const starved = types.filter(
      ({ key, floor }) => inWindow.length === window && countOf(key, inWindow) * 100 < (floor ?? 0) * window,
    );
    const isBroken =
      countOf(type, last(maxStreak)) === maxStreak || last(avoidLast).includes(type) || starved.length > 0;
    return isBroken ? [index] : [];
  });
}

test("whatever an agent picks from the allowed types, rules that could be saved are never broken", () => {
  fc.assert(
    fc.property(books, choices, (book, picks) => {
      fc.pre(conflictIn(book) === null);
      expect(violationsIn(book, play(book, picks, 120))).toEqual([]);
    }),
    RUNS,
  );
});

test("after any history, under any rules, something is allowed, and exactly the rest is refused", () => {
  fc.assert(
    fc.property(books, histories, (book, past) => {
      const allowed = allowedTypes(book, past);
      expect(allowed.length).toBeGreaterThan(0);
      for (const { key } of book.types) expect(breachOf(book, past, key) === null).toBe(allowed.includes(key));
    }),
    RUNS,
  );
});

test("floors are regained after a rut", () => {
  fc.assert(
    fc.property(histories, choices, (rut, picks) => {
      const book = bookOf([0, 20, 15, 10, 10], { avoidLast: 1 });
      expect(violationsIn(book, play(book, picks, 100, rut).slice(-60))).toEqual([]);
    }),
    { ...RUNS, numRuns: 50 },
  );
});

test("a floor refuses nothing until it has to", () => {
  const book = bookOf([0, 0, 10], { maxStreak: 100 });
  expect(allowedTypes(book, [..."a".repeat(17)])).toEqual(["a", "b", "c"]);
  expect(allowedTypes(book, [..."a".repeat(18)])).toEqual(["c"]);
  expect(breachOf(book, [..."a".repeat(18)], "b")).toEqual({
    rule: "floor",
    reason: "It would leave C under its floor for the last 20 sessions.",
  });
});

test.each([
  [[0, 0], { avoidLast: 2 }, /needs 3 activities/],
  [[60, 50], {}, /need 22 sessions in a window of 20/],
  [[34, 33, 33], {}, /need 21 sessions/],
  [[80, 0], {}, /A needs 16 sessions in every 20, and maxStreak 3 leaves room for 15/],
  [[40, 0, 0], { avoidLast: 2 }, /avoidLast 2 leaves room for 6/],
])("floors %j with %j cannot all hold", (floors, rules, message) => {
  expect(conflictIn(bookOf(floors, rules))).toMatch(message);
});

test.each([
  [[50, 50], {}],
  [[75, 25], {}],
  [[15, 20, 15, 20, 15, 15], {}],
  [[15, 20, 15, 20, 15, 15], { avoidLast: 2 }],
  [[30, 30, 30], { avoidLast: 2 }],
  [[0], {}],
])("floors %j with %j are tight, and hold", (floors, rules) => {
  expect(conflictIn(bookOf(floors, rules))).toBeNull();
});

test("a floor is rounded up, but not by floating point", () => {
  const type = { key: "a", label: "A", weight: null };
  expect([quotaOf({ ...type, floor: 7 }, 100), quotaOf({ ...type, floor: 1 }, 20)]).toEqual([7, 1]);
});
