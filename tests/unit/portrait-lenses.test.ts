import { expect, test } from "vitest";
import { termsOf } from "@/components/share/terms";
import { strengthOf } from "@/lib/mind/figures/strength";
import { layOutPortrait } from "@/lib/portrait/geometry";
import { highlightsOf } from "@/lib/portrait/highlights";
import { pictureOf } from "@/lib/portrait/picture";
import { scaleFor } from "@/lib/portrait/scales";
import { awkwardSpokes } from "../support/spokes";

const spokesWith = (records) =>
  records.map(([label, ok, failed]) => ({
    ...awkwardSpokes(1)[0],
    key: label,
    label,
    ok,
    failed,
    ...strengthOf({ ok, failed }),
  }));
const MATURE = spokesWith([
  ["Reading", 448, 5],
  ["Editing", 344, 9],
  ["Version control", 133, 7],
  ["Testing", 90, 18],
  ["Packages", 4, 1],
]);

test("a mature agent's abilities open in close-up, and a young one's or a skill portrait on the whole scale", () => {
  expect(scaleFor({ spokes: MATURE, weeks: [] }, "abilities")).toBe("two-nines");
  expect(scaleFor({ spokes: MATURE, weeks: [] }, "abilities", "linear")).toBe("linear");
  expect(scaleFor({ spokes: MATURE, weeks: [] }, "tools")).toBe("linear");
  expect(
    scaleFor(
      {
        spokes: spokesWith([
          ["a", 9, 9],
          ["b", 20, 2],
        ]),
        weeks: [],
      },
      "abilities",
    ),
  ).toBe("linear");
  expect(scaleFor({ spokes: spokesWith([["a", 9000, 2]]), weeks: [] }, "tools", "nines")).toBe("three-nines");
});

test("a spoke is the wider the more it is used", () => {
  const widths = layOutPortrait({ spokes: MATURE }, { width: 780, height: 600 }).spokes.map(({ width }) => width);
  expect(widths).toEqual([...new Set(widths)].sort((a, b) => b - a));
});

test("abilities that were tried once are left to the table, unless there are few others", () => {
  const once = spokesWith([..."abcdef"].map((name) => [`kit:git:${name}`, 1, 0]));
  const drawn = (lens) => pictureOf({ spokes: [...once, ...MATURE], weeks: [] }, lens).spokes.map(({ label }) => label);
  expect(drawn("abilities")).toEqual(["a", "b", "c", ...MATURE.map(({ label }) => label)]);
  expect(drawn("tools")).toHaveLength(11);
});

test("on a phone the ring takes three quarters of the width, and its labels the rest", () => {
  const { rings, labels } = layOutPortrait({ spokes: MATURE }, { width: 364, height: 364 });
  expect((2 * rings.at(-1).radius) / 364).toBeGreaterThan(0.74);
  expect(labels.map(({ lines }) => lines.map(({ text }) => text).join(" ")).join()).not.toContain("…");
});

test("little evidence is not taken for the weakest spoke", () => {
  expect(highlightsOf(MATURE).map(({ title, name }) => `${title} ${name}`)).toEqual([
    "Strongest at Reading",
    "Weakest at Testing",
  ]);
});

test("the weakest spoke is the one whose label shows the lowest rate", () => {
  const spokes = spokesWith([
    ["Searching", 148, 0],
    ["Linting", 20, 10],
    ["Running code", 6, 4],
  ]);
  expect(highlightsOf(spokes)[1]).toMatchObject({ title: "Weakest at", name: "Running code" });
});

test("a link's terms say its lens, its extras and what it hides", () => {
  const share = {
    lens: "abilities",
    hiddenLabels: ["Payroll"],
    hideWishes: true,
    includeGhosts: false,
    includeActivity: true,
  };
  expect(termsOf(share)).toEqual(["Abilities, with the activity table", "hides Payroll and all wishes"]);
});

test("without outcomes a portrait shows practice, and the few that are known make no strength", () => {
  const spokes = spokesWith([
    ["Dig", 0, 2],
    ["Rake", 0, 0],
    ["Sow", 0, 0],
  ]).map((spoke, index) => ({ ...spoke, unknown: [58, 30, 10][index] }));
  const size = { width: 800, height: 600 };
  const practice = layOutPortrait({ spokes }, size);
  expect(practice.spokes.map(({ kind }) => kind)).toEqual(["practised", "practised", "practised"]);
  const lengths = practice.spokes.map(({ tip }) => Math.hypot(tip.x, tip.y));
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect([practice.outline, highlightsOf(spokes)]).toEqual([null, []]);
  expect(layOutPortrait({ spokes: [...MATURE, spokes[0]] }, size).spokes.at(-1)?.kind).toBe("unmeasured");
});
