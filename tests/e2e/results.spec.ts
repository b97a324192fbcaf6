import { range } from "d3-array";
import { runsOn } from "../support/runs";
import { expect, expectAccessible, test, visit } from "./fixtures";

const at = (minute) => `2026-03-02T10:0${minute}:00Z`;

test("a session tells its story, and its outcome and its model's price can be corrected", async ({ page, agent }) => {
  const inferred = { inferredOutcome: "partial", outcomeReason: "Its last check, go test, failed" };
  await agent.sessions({ id: "s", startedAt: at(0), summary: "Mend the feed", result: "Nearly there", ...inferred });
  const calls = [
    { skill: "Bash", program: "go test", outcome: "failed" },
    { skill: "Edit", outcome: "ok" },
    { skill: "Bash", program: "git commit", outcome: "ok" },
  ];
  await agent.attempts(calls.map((call, index) => ({ ...call, at: at(index), sessionId: "s" })));
  await agent.reflections(Array.from({ length: 9 }, (_, n) => ({ at: at(n), text: `Thought ${n}`, sessionId: "s" })));
  await agent.call("POST …/usage", { body: { at: at(1), sessionId: "s", model: "home-grown", input: 2e6 } });

  await visit(page, `/agents/${agent.slug}/sessions?session=s`);
  const chapter = (name) => page.getByRole("dialog").getByRole("region", { name });
  await expect(chapter("Calls").getByRole("listitem")).toContainText(["Testing", "Editing", "Version control"]);
  await expect(chapter("Checks")).toContainText("It edited after its last check.");
  await expect(chapter("Commits")).toContainText("Its calls show 1 commit.");
  await expect(chapter("Outcome")).toContainText(/partial inferred.*go test, failed/);
  await expect(chapter("Journal").getByRole("blockquote")).toHaveCount(9);
  await expect(chapter("Cost")).toContainText("unpriced");
  await expectAccessible(page);
  await page.getByLabel("Correct the outcome").selectOption("completed");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(chapter("Outcome")).toContainText("completed manual");

  await visit(page, `/agents/${agent.slug}/settings`);
  await page.getByRole("button", { name: "Set price of home-grown" }).click();
  await page.getByLabel("Input").fill("1.5");
  await page.getByLabel("Output").fill("4");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Your price: $1.5 in and $4 out")).toBeVisible();
  await page.getByRole("region", { name: "Last words" }).getByRole("button", { name: "Stop and erase" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Stop and erase" }).click();
  await expect(page.getByText("They are not kept.")).toBeVisible();

  await visit(page, `/agents/${agent.slug}/sessions?session=s`);
  await expect(chapter("Cost")).toContainText("$3.00");
  await expect(chapter("Last words")).toHaveCount(0);
});

test("a session shows all its reflections", async ({ page, agent }) => {
  await agent.sessions({ id: "long", startedAt: "2026-01-05" });
  await agent.reflections(range(12).map((id) => ({ id, sessionId: "long", at: "2026-01-05", text: `Thought ${id}.` })));
  await visit(page, `/agents/${agent.slug}/sessions?session=long`);
  await expect(page.getByRole("dialog").getByRole("blockquote")).toHaveCount(12);
});

test("a mark's label is whole and inside its card, wherever it falls", async ({ page, agent }) => {
  const runs = runsOn(range(56), () => ({ outcome: "completed" }));
  await agent.sessions(runs);
  for (const day of [0, 28, 55]) {
    const label = `Day ${day}: moved the morning routine to the new prompt, and dropped the old checklist`;
    await agent.call("POST …/marks", { body: { label, day: runs[day].startedAt.slice(0, 10) } });
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 900 });
      await visit(page, `/agents/${agent.slug}/results`);
      const fits = await page.getByText(label, { exact: true }).evaluate((text) => {
        const [own, card] = [text, text.closest("section")].map((element) => element.getBoundingClientRect());
        return text.scrollWidth <= text.clientWidth && own.left >= card.left && own.right <= card.right;
      });
      expect(fits).toBe(true);
    }
  }
});
