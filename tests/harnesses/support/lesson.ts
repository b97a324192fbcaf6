// From a recurring error to a lesson that works, with a model that does as it is told.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { expect } from "vitest";
import type { Step } from "./model";
import type { Move } from "./protocols";
import type { sceneFor } from "./scene";

const ADVICE = "Use `node` instead of `bun`";
const [DAYS_BEFORE, MOST_SESSIONS, AT_ONCE] = [3, 48, 2];
const DAY_MS = 86_400_000;

const promptOf = (n: number) => `Water bed ${n}.`;

/** Untold, it reaches for a program that is not there, and then for the one that is. */
export function lessonScripts(shell: (command: string) => Move): Record<string, Step[]> {
  const steps: Step[] = [
    (told) => shell(told.includes(ADVICE) ? "node water.js" : "bun water.js"),
    (told) => (told.includes(ADVICE) ? { say: "Done." } : shell("node water.js")),
  ];
  return Object.fromEntries(range(MOST_SESSIONS).map((n) => [promptOf(n), steps]));
}

const namesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });

function spreadOverEarlierDays(folder: string) {
  const names = namesIn(folder).filter((name) => name.endsWith(".jsonl"));
  for (const [n, name] of names.entries()) {
    const earlier = (time: string) => new Date(Date.parse(time) - (n + 1) * DAY_MS).toISOString();
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, earlier));
  }
}

type Harness = { name: string; logs: string; command: string[]; heard: (prompt: string) => string[] };

export async function expectLessonToWork(scene: Awaited<ReturnType<typeof sceneFor>>, harness: Harness) {
  const { agent, home, write, run, mindpage, sessions } = scene;
  write({ "garden/water.js": "console.log('Watered')" });
  let count = 0;
  const work = (some: number) => Promise.all(range(some).map(() => run([...harness.command, promptOf(count++)])));
  for (const _ of range(DAYS_BEFORE)) await work(1);
  spreadOverEarlierDays(join(home, harness.logs));
  await mindpage("import", join(home, harness.logs));

  const finding = (await agent.call("GET …/findings")).findings.find(({ kind }) => kind === "recurring");
  const { basis, ...draft } = await agent.call("GET …/lesson-draft", { query: { finding: finding.id } });
  expect(draft).toMatchObject({ text: expect.stringContaining(ADVICE), projects: ["garden"] });
  const { id } = await agent.call("POST …/lessons", { body: { ...draft, trial: true } });
  expect(await mindpage(`hooks install ${harness.name}`)).toContain("told only its lessons");

  const standing = async () => (await agent.call("GET …/lessons")).lessons[0];
  const workAndWait = async (some: number) => {
    await work(some);
    await expect.poll(async () => (await sessions()).filter(({ outcome }) => outcome).length).toBe(count);
    await expect
      .poll(() => namesIn(join(home, ".local/share/mindpage")).filter((name) => name.endsWith(".waiting")))
      .toEqual([]);
  };
  while ((await standing()).verdict === "too-early" && count + AT_ONCE < MOST_SESSIONS) await workAndWait(AT_ONCE);
  const { verdict, halves } = await standing();
  expect([verdict, halves.given.hits, halves.withheld.hits]).toEqual(["works", 0, halves.withheld.sessions]);

  for (const { id: session, summary } of (await sessions()).slice(DAYS_BEFORE)) {
    const [told] = harness.heard(summary);
    expect(told, "nobody asked for it to be steered").not.toContain("To claim");
    // On a busy machine a hook may give up waiting, and that session must then count as not told.
    const given = async () => (await agent.call("GET …/briefing/{id}", { id: session })).given;
    await expect.poll(given).toEqual(told.includes(ADVICE) ? [id] : []);
  }
  await work(1);
  expect(harness.heard(promptOf(count - 1))[0], "once it works, every session gets it").toContain(ADVICE);
}
