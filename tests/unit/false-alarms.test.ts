import { bisect, cumsum, range, sum } from "d3-array";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { offTargetTypes } from "@/lib/mind/findings/activity";

const WEEKS = 3000;

function shareOfWeeksFlagged(drawnFrom, targets, sessions) {
  const random = randomLcg(0.5);
  const edges = cumsum(drawnFrom);
  const flagged = range(WEEKS).filter(() => {
    const counts = targets.map(() => 0);
    for (let session = 0; session < sessions; session++) counts[bisect(edges, random() * sum(drawnFrom))]++;
    const distribution = counts.map((count, type) => ({
      count,
      share: count / sessions,
      target: targets[type] / sum(targets),
    }));
    return offTargetTypes({ sessions: { total: sessions, untyped: 0 }, distribution }).length > 0;
  });
  return flagged.length / WEEKS;
}

const TARGETS = [
  [12, 20, 15, 20, 15, 15],
  [50, 50],
  [80, 10, 5, 3, 2],
];

test.each(TARGETS.flatMap((targets) => [10, 40, 120, 336].map((sessions) => ({ targets, sessions }))))(
  "an agent that draws $sessions sessions a week from $targets is called off target in at most 5% of weeks",
  ({ targets, sessions }) => expect(shareOfWeeksFlagged(targets, targets, sessions)).toBeLessThanOrEqual(0.05),
);

test("an agent in a rut is called off target nearly every week", () => {
  expect(shareOfWeeksFlagged([60, 10, 5, 5, 10, 10], TARGETS[0], 40)).toBeGreaterThan(0.99);
});
