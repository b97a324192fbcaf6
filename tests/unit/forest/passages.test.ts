import fc from "fast-check";
import { expect, test } from "vitest";
import { passagesOf, titleIn } from "@/lib/forest/passages";

const GUIDE = `---
draft: true
---
# Guide

The first paragraph is wrapped
over two lines of the file.

## Install

Run this:

\`\`\`sh
# not a heading

npm start
\`\`\`

- The first item, long enough to stand on its own.
- The second item, long enough to stand on its own.
`;

const textsOf = (content: string) => passagesOf(content).map(({ start, end }) => content.slice(start, end));

test("Markdown is cut into paragraphs and items, under their headings", () => {
  expect(textsOf(GUIDE)).toEqual([
    "The first paragraph is wrapped\nover two lines of the file.",
    "Run this:\n\n```sh\n# not a heading\n\nnpm start\n```",
    "- The first item, long enough to stand on its own.",
    "- The second item, long enough to stand on its own.",
  ]);
  expect(passagesOf(GUIDE).at(-1)?.headings).toEqual(["Guide", "Install"]);
  expect(titleIn(GUIDE)).toBe("Guide");
  expect(textsOf(GUIDE.replaceAll("\n", "\r\n"))).toEqual(textsOf(GUIDE).map((text) => text.replaceAll("\n", "\r\n")));
});

test("a long paragraph is cut between sentences", () => {
  const texts = textsOf("This sentence is one of many. ".repeat(60));
  expect(texts.length).toBeGreaterThan(1);
  expect(texts.filter((text) => !/^This.*many\.$/.test(text))).toEqual([]);
});

test("prose loses no word and splits no character", () => {
  const prose = fc.string({
    unit: fc.constantFrom("word", " ", ". ", "\n", "\n\n", "海", "🌊"),
    maxLength: 900,
    size: "max",
  });
  fc.assert(
    fc.property(prose, (content) => {
      const texts = textsOf(content);
      expect(texts.join("").replace(/\s/g, "")).toBe(content.replace(/\s/g, ""));
      expect(texts.filter((text) => text.length > 700 || !text.isWellFormed())).toEqual([]);
    }),
    { seed: 7, numRuns: 100 },
  );
});
