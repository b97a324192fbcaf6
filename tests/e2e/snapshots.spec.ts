import twoWeeks from "../fixtures/two-weeks.json" with { type: "json" };
import { attemptsAt } from "../support/agent";
import { expect, test, visit } from "./fixtures";

test.beforeEach(async ({ agent }) => {
  await agent.call("PUT …", { body: twoWeeks.agent });
  await agent.sessions(twoWeeks.sessions);
  await agent.reflections({ at: "2026-11-30", text: "If only.", wishes: ["Charts"] });
  await agent.attempts([
    ...attemptsAt("2026-12-01", 9, { skill: "Old", outcome: "ok" }),
    ...attemptsAt("2026-12-08", 9, { skill: "Charts", outcome: "ok" }),
  ]);
});

test("a marked date compares before with after in one click", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/snapshots`);
  await page.getByLabel("What changed").fill("New prompt");
  await page.getByLabel("On which date").fill("2026-12-07");
  // The mark shows while the rest of the page still refreshes, and its form must not then count as unsaved.
  await page.route("**/pins", () => {});
  await page.getByRole("button", { name: "Mark", exact: true }).click();
  await page.getByRole("link", { name: "Before and after" }).click();
  await expect(page).toHaveURL(/compare/);
  await expect(page.getByRole("row", { name: /^Explore/ })).toHaveText("Explore42.9%12.5%12.4%within chance");
  await expect(page.getByRole("row", { name: /^Evenness/ })).toHaveText("Evenness72.6%98.5%");
  await expect(page.getByRole("region", { name: "Tools and wishes" }).getByRole("listitem")).toHaveText([
    /^Charts.*wish met/,
    /^Old.*no longer used/,
    /^Charts.*gained/,
  ]);
});

test("the weeks play, and a pinned one stays as it was", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/snapshots`);
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page).toHaveURL(/week=2026-W50/);
  await expect(page.getByRole("img", { name: /^Charts: 9 of 9/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();

  await page.getByRole("region", { name: "Every week" }).getByRole("button").first().click();
  await expect(page.getByRole("img", { name: /^Charts: no judged call/ })).toBeVisible();
  await page.getByLabel("Label for the pin").fill("The rut");
  await page.getByRole("button", { name: /^Pin the week of 30 Nov/ }).click();
  await expect(page.getByText("The rut")).toBeVisible();
  await agent.sessions({ startedAt: "2026-12-01", type: "help" });
  await page.getByRole("link", { name: "Compare with now" }).click();
  await expect(page.getByText("14 sessions before, 40 sessions after")).toBeVisible();

  await page.getByRole("button", { name: /^After/ }).click();
  await page.getByLabel("First day").fill("2026-11-30");
  await page.getByLabel("Last day").fill("2026-12-06");
  await page.getByRole("button", { name: "Show these days" }).click();
  await expect(page.getByText("14 sessions before, 15 sessions after")).toBeVisible();
});

test("opening or comparing a week keeps the lookback and the lens", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/snapshots?lookback=1&lens=tools`);
  for (const name of ["Open this week", "Compare it"])
    await expect(page.getByRole("link", { name })).toHaveAttribute("href", /lookback=1&lens=tools/);
});

test("nothing offers to play when reduced motion is asked for", async ({ page, agent }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `/agents/${agent.slug}/snapshots`);
  await expect(page.getByRole("slider", { name: "Week" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play" })).toBeHidden();
});
