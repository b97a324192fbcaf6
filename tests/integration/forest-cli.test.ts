import { join } from "node:path";
import { expect, test } from "vitest";
import { mindpage, newAgent } from "../support/api";
import { runCli } from "../support/cli";
import { forestOf, TIDES } from "../support/forest";
import { scratchFolder, writeFiles } from "../support/scratch";

const folderOf = (files) => writeFiles(files, join(scratchFolder(), "notes"));

test("a folder is grafted, asked, verified offline and pruned", async () => {
  const agent = await newAgent();
  const run = (...args: string[]) => mindpage([...args, "--agent", agent.slug]);
  const folder = folderOf({
    "sea/Tides.md": `\uFEFF# The tides\r\n\r\n${TIDES.content}`,
    "海.TXT": "海水是咸的。",
    "empty.md": "",
    "photo.png": "no text",
  });
  expect((await run("graft", folder)).stdout).toMatch(/Grafted 2 leaves/);
  expect((await run("graft", folder)).stdout).toMatch(/2 unchanged/);
  expect((await agent.call("GET …/forest")).leaves).toMatchObject([
    { slug: "notes-海", branch: "notes" },
    { slug: "notes-sea-tides", branch: "notes/sea", title: "The tides" },
  ]);

  const root = (await run("forest", "--root")).stdout.trim();
  const { stdout: answer } = await run("ask", "What causes tides?", "--json");
  const verify = (input: string, against = root) => runCli(["verify", "--root", against], { input });
  expect(await verify(answer)).toMatchObject({ code: 0, stdout: expect.stringContaining("notes-sea-tides") });
  expect(await verify(answer.replace("Moon", "Mars"))).toMatchObject({ code: 1 });
  expect(await verify(answer, "0".repeat(64))).toMatchObject({ code: 1 });

  expect(await run("prune", "--branch", "notes/sea")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/--yes/),
  });
  expect((await run("prune", "--branch", "notes/sea", "--yes")).stdout).toMatch(/Pruned 1 leaf/);
  expect((await run("ask", "What causes tides?")).stdout).toMatch(/^\[miss/);
});

test.each([
  [{ "big.md": "x".repeat(100_001) }, /big\.md: content: is longer/],
  [{ "old.txt": Buffer.from("café", "latin1") }, /old\.txt: it is not UTF-8/],
  [{ "good.txt": "A twin." }, /would both be the leaf "notes-good"/],
])("one bad file stops the graft (%#)", async (files, message) => {
  const agent = await newAgent();
  const { code, stderr } = await mindpage(["graft", folderOf({ "good.md": "Fine.", ...files }), "--agent", agent.slug]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(await forestOf(agent).slugs()).toEqual([]);
});
