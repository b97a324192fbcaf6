import { range } from "d3-array";
import { expect, expectAccessible, test, visit } from "./fixtures";

const DAY = 86_400_000;
const LESSON = "Use <b>python3</b>.";

test("a recurring error becomes a lesson in one step, which can be reworded and removed", async ({ page, agent }) => {
  const days = range(4).map((n) => ({ id: `s${n}`, at: Date.now() - (4 - n) * DAY }));
  await agent.sessions(days.map(({ id, at }) => ({ id, startedAt: new Date(at).toISOString(), outcome: "completed" })));
  const calls = [
    { program: "python", outcome: "failed", signature: "python: command not found" },
    { program: "python3", outcome: "ok" },
  ] as const;
  await agent.attempts(
    days.flatMap(({ id, at }) =>
      calls.map((call, n) => ({ ...call, skill: "bash", sessionId: id, at: new Date(at + n * 1000).toISOString() })),
    ),
  );
  await visit(page, `/agents/${agent.slug}`);
  await page.getByRole("link", { name: "Make it a lesson" }).click();
  const sentence = page.getByLabel("What to tell it");
  await expect(sentence).toHaveValue(/^Use `python3` instead of `python`/);
  await expectAccessible(page);
  await sentence.fill(LESSON);
  await page.getByRole("button", { name: "Add the lesson" }).click();

  const card = page.getByRole("region", { name: "Lessons", exact: true });
  await expect(card).toContainText("Lessons do not reach this agent yet");
  await expect(card.getByRole("listitem")).toContainText(`${LESSON} No trial`);
  await expect(page.getByRole("region", { name: "The briefing" })).toContainText(LESSON);
  await card.getByRole("button", { name: "Start a trial" }).click();
  await expect(card.getByRole("listitem")).toContainText("On trial");

  await card.getByRole("button", { name: "Reword" }).click();
  await sentence.fill("There is only python3.");
  await page.getByRole("button", { name: "Replace the lesson" }).click();
  await expect(card).toContainText("1 removed");
  await card.getByRole("button", { name: "Remove: There is only" }).click();
  await expect(card).toContainText("2 removed");
  await page.getByRole("button", { name: "Undo" }).last().click();
  await expect(card.getByRole("listitem").first()).toContainText("There is only python3. On trial");
});

test("the demo has a lesson that works, one that does not and one on trial", async ({ page }) => {
  await visit(page, "/agents/demo/notes");
  await expect(page.getByRole("region", { name: "Lessons", exact: true }).getByRole("listitem")).toContainText([
    /On trial.*would show in about/,
    /Works.*With it, \d+ of \d+ sessions hit the error; without it/,
    /No effect.*\d+ tokens/,
  ]);
});
