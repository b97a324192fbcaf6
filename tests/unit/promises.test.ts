import { describe, expect, test } from "vitest";
import { wishesInWording } from "@/lib/mind/curation/wish-wording";
import { sumTallies } from "@/lib/mind/derived/tally";
import { promiseCountsOf } from "@/lib/mind/promises/counts";
import { recurringIn } from "@/lib/mind/promises/recurring";
import { subjectsIn } from "@/lib/mind/promises/subjects";

const stated = (text) => subjectsIn(text).flatMap(({ phrase }) => phrase || []);
const daily = (texts) =>
  texts.map((text, at) => ({
    day: `${at}`,
    from: at,
    to: at + 1,
    tally: sumTallies([{ promises: promiseCountsOf(text, at) }]),
  }));

describe("the subject of a promise", () => {
  test.each([
    ["Shipped the parser. Next: the retry queue, and log rotation.", ["retry queue", "log rotation"]],
    ["**Next steps:** wire up the billing export", ["billing export"]],
    ["Tomorrow I’ll finally fix the flaky login test.", ["flaky login test"]],
    ["I still need to write release notes.", ["release notes"]],
    ["I will add rate limits next session.", ["rate limits"]],
    ["Next: dark mode is overdue — a running joke by now.", ["dark mode"]],
    ["Lamp is gold. Next up: #00ff88", []],
    ["Next: whatever comes up.", []],
    ["Next: inbox check at 14:00.", []],
    ["The next release went well. I will be honest about it.", []],
  ])("%s", (text, phrases) => expect(stated(text)).toEqual(phrases));

  test("a wish must name something", () => {
    expect(wishesInWording("I wish I could tell. I wish I could tell those apart.")).toEqual([]);
    expect(wishesInWording("I wish I could read PDFs.")).toEqual(["Read PDFs"]);
  });
});

describe("a promise that keeps coming back", () => {
  test("is one under its several wordings, with the entries that mention it in passing", () => {
    const texts = [
      ...Array(4).fill("Next: backup checks."),
      "Next: a backup drill.",
      "Next: docs — older than the backup checks.",
    ];
    expect(recurringIn(daily(texts))).toMatchObject([{ label: "Backup checks", entries: 6, days: 6, isWish: false }]);
  });

  test("is not one busy day, nor a word that different plans share", () => {
    expect(recurringIn(daily(Array(9).fill("Next: backup checks.")).map((slice) => ({ ...slice, day: "1" })))).toEqual(
      [],
    );
    expect(
      recurringIn(daily(["pages", "codes", "logs", "budget", "types"].map((word) => `Next: error ${word}.`))),
    ).toEqual([]);
  });
});
