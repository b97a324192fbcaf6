import { expect, test } from "vitest";
import { type Call, draftOnError, phraseOf } from "@/lib/mind/lessons/draft";
import { lessonsInJson, lessonsInMarkdown } from "@/lib/mind/lessons/written";

const textsIn = (markdown: string, path: string) => lessonsInMarkdown(markdown, path).map(({ text }) => text);

test("instructions give the items that command, and a section of lessons all of its items", () => {
  const markdown = `# Sprout
- The beds lie south of the garden shed.
- **Never** water the tomatoes at noon in summer.

\`\`\`
- Always copy this example into your notes file.
\`\`\`

## Lessons learned
- Slugs get under the netting
  when it rains.`;
  expect(textsIn(markdown, "AGENTS.md")).toEqual([
    "Never water the tomatoes at noon in summer.",
    "Slugs get under the netting when it rains.",
  ]);
});

test("an entry with fields or parts is one lesson, with its own date", () => {
  const markdown = `# Log
## Frost
**Logged**: 2026-03-02
### Summary
Cover the seedlings on clear nights.
### Details
- It fell to four below zero by the shed.
## Hoses
- **Seen**: twice in the long north bed
- **Rule**: Drain every hose before winter.`;
  expect(lessonsInMarkdown(markdown, ".learnings/LEARNINGS.md")).toMatchObject([
    { text: "Frost: Cover the seedlings on clear nights.", day: "2026-03-02" },
    { text: "Hoses: Drain every hose before winter.", day: undefined },
  ]);
});

test("JSON gives each object that states a rule", () => {
  const lessons = [{ date: "2026-03-02", problem: "Burst hose", rule: "Drain every hose before winter." }];
  expect(lessonsInJson([{ about: "Garden", lessons }], String)).toMatchObject([
    { text: "Burst hose: Drain every hose before winter.", day: "2026-03-02" },
  ]);
});

const call = (tool: string, ability: string, worked = true): Call => ({
  ...{ tool, ability, worked, isProgram: true },
  ...{ signature: null, missingKind: null, missingName: null },
});

test("a draft names what made the error go away, and only if that was so more than once", () => {
  const [fails, passes] = [call("npm test", "testing", false), call("npm test", "testing")];
  const cured = [fails, call("ls", "searching"), call("npm ci", "packages"), passes];
  expect(draftOnError("No module", [cured, cured, [fails]]).text).toMatch(/^Run `npm ci` before `npm test`/);
  const mended = [fails, call("edit", "editing"), passes];
  expect(draftOnError("<path>: unused", [mended, mended]).text).toMatch(/`npm test` does not report this: unused$/);
  expect(draftOnError("No module", [cured, [fails, passes]]).text).toBe("Avoid this error from `npm test`: No module");
});

test("a phrase is the words that the quotes share", () => {
  const quotes = [
    "Stop, that edits the main workspace",
    "You edited the main workspace again",
    "wrong workspace, not main",
  ];
  expect(phraseOf(quotes)).toBe("edits main workspace");
});
