import { rmSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { mindpage, newAgent } from "../support/api";
import { commit } from "../support/repository";
import { scratchFolder } from "../support/scratch";

const FEED = "Always refresh the weather token before the forecast upload.";
const UNUSED = "Never prune apricot saplings during frost.";
const SEEDS = ["Label every seed tray with its sowing date.", "Label each seed tray with the sowing date, always."];
const day = (n: number) => `2026-03-${String(n).padStart(2, "0")}`;

function home() {
  const folder = scratchFolder();
  const learned = (count: number) => ({
    "LESSONS.md": `# Lessons\n\n${[...SEEDS, "Again: label the seed tray with its sowing date."]
      .slice(0, count)
      .map((text) => `- ${text}\n`)
      .join("")}`,
  });
  commit(folder, `${day(1)}T09:00:00Z`, "Begin", {
    "AGENTS.md": `# Sprout\n\n- ${FEED}\n- The beds lie to the south of the shed.\n\n## About the owner\n\n- Never mention her sister's divorce at dinner.\n`,
    "MEMORY.md": `# Memory\n\n## Lessons learned\n\n- ${UNUSED}\n`,
    ...learned(1),
  });
  commit(folder, `${day(4)}T09:00:00Z`, "Learn", learned(2));
  const notes = range(5, 22).map((n) => [
    `memory/${day(n)}.md`,
    `- Watered bed ${n}, and moved a seed tray.\n${n % 5 === 0 ? "- The forecast upload failed: the weather token expired.\n" : ""}`,
  ]);
  commit(folder, `${day(22)}T09:00:00Z`, "Write", { ...learned(3), ...Object.fromEntries(notes) });
  return folder;
}

test("the lessons in a home's files are dated by git, and held against what followed", { tags: "long" }, async () => {
  const [agent, folder] = [await newAgent(), home()];
  const env = { MINDPAGE_DATA_DIR: scratchFolder() };
  const importHome = () => mindpage(["import", folder, "--agent", agent.slug], { env });
  const imports = async () => (await agent.call("GET …/imports")).imports;
  await importHome();
  const at = `${day(1)}T09:00:00.000Z`;
  expect(await agent.call("GET …/lesson-audit")).toMatchObject({
    lessons: 5,
    files: 3,
    keptHappening: { lessons: [{ text: FEED, at, datedBy: "git", note: expect.stringContaining("4 later days") }] },
    rewritten: { lessons: [{ text: SEEDS[0], note: "Written down 3 times, on 3 days." }] },
    noOccasion: { lessons: [{ text: UNUSED, at, file: expect.stringMatching(/MEMORY\.md$/) }] },
  });
  await importHome();
  expect(await imports(), "nothing was new").toHaveLength(1);

  await agent.call("DELETE …/leaves", { query: { branch: "memory" } });
  const exported = (await mindpage(["export", "--agent", agent.slug])).stdout.split("\n");
  const written = exported.filter((line) => line.includes('"WrittenLesson"')).join();
  expect([written.includes(FEED), /apricot|divorce/.test(written)]).toEqual([true, false]);
  rmSync(join(folder, "AGENTS.md"));
  await importHome();
  expect((await agent.call("GET …/lesson-audit")).keptHappening.count).toBe(0);
  for (const { id } of await imports()) await agent.call("DELETE …/imports/{id}", { id });
  expect((await agent.call("GET …/lesson-audit")).lessons).toBe(0);
});
