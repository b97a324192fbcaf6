import { describe, expect, test } from "vitest";
import { inRuts } from "@/lib/mind/findings/trouble/ruts";
import { cadenceOf } from "@/lib/mind/findings/trouble/silence";
import { loopsAmong } from "@/lib/mind/loops/loops";
import { HOUR, recentOf, wakeAt } from "../../support/recent";

const callsOf = (letters: string) =>
  [...letters].map((letter, place) => ({
    sessionId: "s",
    place,
    at: place,
    fingerprint: letter,
    name: letter,
    failed: false,
  }));

const call = (ability, fingerprint, error = null) => ({ skill: "tool", ability, fingerprint, error });

const wakesOf = (count, each) => Array.from({ length: count }, (_, index) => wakeAt(index * HOUR, each(index)));
const rutsAmong = (wakes) => inRuts(recentOf({ wakes }));
const kindsOf = (wakes) => rutsAmong(wakes).map(({ subject }) => subject);

describe("loops", () => {
  test.each([
    ["xaaay", [[1, 3]]],
    ["abababa", [[2, 7]]],
    [
      "abcabcabcdddd",
      [
        [3, 9],
        [1, 4],
      ],
    ],
    ["aabab", []],
    ["eaebeced", []],
  ])("%s", (letters, expected) => {
    expect(loopsAmong(callsOf(letters)).map(({ cycle, calls }) => [cycle, calls])).toEqual(expected);
  });

  test("calls with other work between them are none", () => {
    expect(loopsAmong(callsOf("axayaz").filter(({ name }) => name === "a"))).toEqual([]);
  });
});

describe("ruts", () => {
  test("only looking at its own status is one, unless a person asked", () => {
    const looking = (index) => ({ calls: [call(null, `status ${index}`), call("scheduling", "list")] });
    expect(kindsOf(wakesOf(10, looking))).toEqual(["status"]);
    expect(kindsOf(wakesOf(10, (index) => ({ ...looking(index), wake: "user" })))).toEqual([]);
  });

  test("one job's error is one, though other jobs work between", () => {
    const wakes = wakesOf(8, (index) =>
      index % 2
        ? { type: "backup", outcome: "failed", calls: [call("shell", `${index}`, "denied")] }
        : { type: "news" },
    );
    expect(rutsAmong(wakes)).toMatchObject([{ text: "4 sessions in a row failed with the same error, from tool." }]);
  });
});

test("weekends are part of a cadence", () => {
  const hours = Array.from({ length: 24 * 21 }, (_, hour) => hour).filter((hour) => hour % 168 < 120);
  expect(cadenceOf(hours.map((hour) => hour * HOUR))).toEqual({ usual: HOUR, patience: 49 * 1.5 * HOUR });
});
