import { expect, test } from "vitest";
import { packTally, unpackTally } from "@/lib/mind/derived/packed-tally";
import { sumTallies } from "@/lib/mind/derived/tally";

test("a count that only a later row has survives being stored", () => {
  const row = { trigger: null, steered: false, count: 1, completed: 1, withOutcome: 1 };
  const sessions = [
    { ...row, type: "build" },
    { ...row, type: "fix", isGuess: true },
  ];
  const stored = JSON.parse(JSON.stringify(packTally(sumTallies([{ sessions }]))));
  expect(unpackTally(stored).sessions).toMatchObject(sessions);
});
