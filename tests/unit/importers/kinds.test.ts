import { range } from "d3-array";
import { expect, test } from "vitest";
import { aboutCommit, aboutEntry } from "@/lib/importers/history/about";
import { guessKinds } from "@/lib/importers/history/kinds";
import { tally } from "./tally";

const kindsOf = (sessions, home = "sprout") =>
  tally(guessKinds(sessions, home), (guess) => guess?.guessedType ?? "none");
const thrice = (make) => range(3).map(make);
const VERBS = ["Build", "Create", "Rework"];

test("a loop's features go by the part that they changed, and its bookkeeping is no kind of work", () => {
  const noted = aboutCommit("docs: Update progress", ["progress.txt"]);
  const story = (subject, path) => [aboutCommit(subject, [path, "progress.txt"]), noted];
  expect(
    kindsOf([
      ...thrice((n) => story(`feat: [US-${n}] - ${VERBS[n]} pond pump ${n}`, `src/pond/pump${n}.ts`)),
      ...thrice((n) =>
        story(`feat: ${VERBS[n]} the ${["lid", "roof", "base"][n]} of the hive`, `src/hive/part${n}.ts`),
      ),
      ...thrice((n) => story(`test: Cover ${["frost", "rain", "wind"][n]}`, `tests/case${n}.ts`)),
    ]),
  ).toEqual({ Pond: 3, Hive: 3, Tests: 3 });
});

test("a note goes by its recurring heading, in any script, and not by its template or the agent's name", () => {
  const note = (heading) => [aboutEntry("Sprout daily notes", `## Status\n\n## ${heading}\n\n## Next steps`, "")];
  const headings = ["Seed order", "天气预报", "Полив грядок"];
  expect(kindsOf(headings.flatMap((heading) => thrice(() => note(heading))))).toEqual(
    Object.fromEntries(headings.map((heading) => [heading, 3])),
  );
});

test("the steps below a titled entry name nothing, and no name ends in a participle", () => {
  const entry = (title) => [aboutEntry(title, `${title}\n\n### Acceptance criteria`, "", true)];
  expect(kindsOf(["Seeds ordered", "Pond drained"].flatMap((title) => thrice(() => entry(title))))).toEqual({
    Seeds: 3,
    Pond: 3,
  });
});

test("words that fit any work name nothing", () => {
  expect(kindsOf(thrice(() => [aboutEntry("Monday morning: updated the main config file", "", "")]))).toEqual({
    none: 3,
  });
});

test("each of a handful of sessions goes by its own title", () => {
  const sessions = ["mending-the-gate", "Daily notes"].map((title) => [{ titles: [title] }]);
  expect(guessKinds(sessions, "sprout", true)).toMatchObject([{ guessedType: "Mending the gate" }, undefined]);
});

test("a rut shows as one kind", () => {
  expect(kindsOf(range(20).map(() => [aboutEntry("Memory hygiene", "", "")]))).toEqual({ "Memory hygiene": 20 });
});

test.each(["Friday", "Jun", "Wednesday", "September"])("%s names nothing", (when) => {
  expect(kindsOf(thrice(() => [aboutEntry(when, "", "")]))).toEqual({ none: 3 });
});

test("a list with no heading of its own goes by its first items", () => {
  const note = (item) => [aboutEntry("Morning", `Morning\n\n- Source: webchat\n- ${item}\n- Notes`, "", true)];
  expect(kindsOf(["Seed order", "Frost watch"].flatMap((item) => thrice(() => note(item))))).toEqual({
    "Seed order": 3,
    "Frost watch": 3,
  });
});
