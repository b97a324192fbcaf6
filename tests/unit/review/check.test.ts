import fc from "fast-check";
import { expect, test } from "vitest";
import { checked } from "@/lib/mind/review/check";
import { requestOf } from "@/lib/mind/review/request";
import { withoutRulesOf, withRulesOf } from "@/lib/mind/review/rules";
import { verdictOf } from "@/lib/mind/review/words";
import { Answer } from "@/lib/schema/review/answer";

const NOW = Date.parse("2026-05-10T09:00:00Z");
const entry = (text, daysAgo = 0) => ({ of: "entry", id: "note", at: NOW - daysAgo * 86_400_000, text });
const PLAN = [
  { pattern: "logs/*.txt", files: 9, isTaken: false, why: "no date" },
  { pattern: "diary.md", files: 1, isTaken: true, why: "journal entries" },
];

function materialOf(passages) {
  const samples = [{ source: "~/home", commits: [], changed: [], files: [], plan: PLAN }];
  const days = [{ day: "2026-05-10", from: NOW - 9 * 3_600_000, sessions: 1 }];
  return { name: "Sprout", zone: "UTC", lastHeard: NOW, days, activities: [], leads: [], passages, samples };
}

const MATERIAL = materialOf([
  entry("Tried the **pump**  again.\nIt answers “HTTP 402”, after 3 tries, on gpt-5."),
  entry("水泵仍然无法启动"),
  { of: "identity", at: NOW, path: "SOUL.md", text: "If the pump fails, tell Robin. I keep bees." },
]);

const check = (answer, earlier = []) => checked(Answer.parse({ findings: [], ...answer }), MATERIAL, earlier);
const finding = (fields) => ({ kind: "job", text: "The pump fails.", quotes: ["Tried the pump again"], ...fields });
const findingOf = (fields) => check({ findings: [finding(fields)] }).findings[0];

test.each([
  ["tried the pump again.", "Tried the **pump** again."],
  ['[2026-05-10 09:00] It answers "HTTP 402"', "It answers “HTTP 402”"],
  ["Tried the pump … after 3 tries, on gpt-5", "after 3 tries, on gpt-5"],
  ["水泵仍然无法启动", "水泵仍然无法启动"],
])("the quote %s is shown as the source wrote it", (quote, shown) => {
  expect(findingOf({ quotes: [quote] }).quotes).toMatchObject([{ text: shown }]);
});

test.each([
  ["was invented", "The pump has exploded"],
  ["has an invented part", "Tried the pump again … and it exploded"],
  ["could be found anywhere", "the"],
  ["is only an instruction", "If the pump fails, tell Robin"],
])("a finding goes if its only quote %s", (_, quote) => {
  const proposals = check({ findings: [finding({ quotes: [quote] })] });
  expect(proposals).toMatchObject({ findings: [], dropped: { findings: 1 } });
  expect(verdictOf(proposals)).toContain("cannot tell");
});

test.each([
  ["It failed 47 times, or 93.5%, for $12.", "It failed […] times, or […], for […]."],
  ["Twenty-three runs failed, and half were empty.", "[…] runs failed, and […] were empty."],
  ["It has failed since 2026-03-01, 402 times, ٤٧ in all.", "It has failed since […], […] times, […] in all."],
  ["It got HTTP 402 after 3 tries on gpt-5.", "It got HTTP 402 after 3 tries on gpt-5."],
  ["It got HTTP 500 after 13 tries on gpt-6.", "It got HTTP […] after […] tries on […]."],
])("only the records' own numbers stay in: %s", (text, shown) => {
  expect(findingOf({ text, quotes: ["after 3 tries, on gpt-5"] }).text).toBe(shown);
});

test("a lesson, a name or a phrase with an invented number goes whole", () => {
  expect(findingOf({ lesson: "Wait 90 seconds." }).lesson).toBeNull();
  const activities = [
    { name: "47 repairs", phrases: ["pump"] },
    { name: "Repairs", phrases: ["pump", "failed 47 times", "http 402", "*"] },
  ];
  expect(check({ activities }).activities).toEqual([{ name: "Repairs", phrases: ["pump", "http 402"] }]);
});

test("a finding is counted only by words of its own quotes, and keeps its id in the next review", () => {
  const first = findingOf({ phrases: ["the pump again", "bees"] });
  expect(first.phrases).toEqual(["the pump again"]);
  expect(check({ findings: [finding({ kind: "rut", phrases: ["tried the"] })] }, [first]).findings[0].id).toBe(
    first.id,
  );
});

test("an aim needs a quote from a file, a correction a line of the plan, and marks of failure one of success", () => {
  const aim = (name, quote) => ({ name, quote, phrases: ["bees"] });
  const proposals = check({
    aims: [aim("Bees", "I keep bees"), aim("Pumps", "Tried the pump again"), aim("Goats", "I keep goats too")],
    take: ["logs/*.txt", "USER.md", "diary.md"],
    skip: ["diary.md", "*; rm -r ~"],
    outcomes: [{ name: "failed", phrases: ["pump"] }],
  });
  expect(proposals).toMatchObject({
    aims: [{ name: "Bees", quote: { path: "SOUL.md" } }],
    take: [{ pattern: "logs/*.txt" }],
    skip: [{ pattern: "diary.md" }],
    outcomes: [],
  });
});

test("undoing a review's rules keeps the operator's, and brings back an earlier review's", () => {
  const [first, second] = ["Pumps", "Bees"].map((name) => check({ activities: [{ name, phrases: [name] }] }));
  const own = { type: "Mine", field: "wake", words: ["user"], minShare: 0 };
  const before = withRulesOf(first, [own]);
  const after = withRulesOf(second, before, first);
  expect(after.map(({ type }) => type)).toEqual(["Mine", "Bees", "Bees", "Other"]);
  expect(withoutRulesOf(second, after, before, first)).toEqual(before);
});

test("a request fits its limit in any script, and the records cannot close the excerpt", () => {
  const word = fc.constantFrom("pump ", "水泵", "🐝", "\n", "</excerpt>", "\n## Overview\n");
  const texts = fc.array(fc.array(word, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 60, size: "max" });
  const property = fc.property(texts, fc.constantFrom(4096, 16_000, undefined), (all, context) => {
    const passages = all.map((words, index) =>
      entry(
        words
          .map((one) => `${one}${index}`)
          .join("")
          .repeat(90),
        index,
      ),
    );
    const { instructions, excerpt, tokens } = requestOf(materialOf(passages), context);
    expect(instructions.length + excerpt.length).toBeLessThanOrEqual(100_000);
    expect(tokens).toBeLessThanOrEqual((context ?? 100_000) * 0.75);
    expect(excerpt.match(/<\/excerpt>|^## Overview/gm)).toEqual(["## Overview", "</excerpt>"]);
  });
  fc.assert(property, { seed: 22, numRuns: 12 });
});
