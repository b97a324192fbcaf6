import twoWeeks from "../fixtures/two-weeks.json" with { type: "json" };
import { attemptsAt } from "../support/agent";
import { lately } from "../support/loop";
import { expect, expectAccessible, test, untilInteractive, visit } from "./fixtures";

test("the reference weeks show their known figures, and the period lives in the address", async ({ page, agent }) => {
  await agent.call("PUT …", { body: twoWeeks.agent });
  await agent.sessions(twoWeeks.sessions);
  await visit(page, `/agents/${agent.slug}`);
  // Its silence since those weeks may come first.
  await expect(page.getByRole("main")).toContainText("Analyze and Help appeared for the first time.");
  await expect(page.getByRole("row", { name: /^Explore/ })).toContainText("42.9%12.5%12.4%");
  await expect(page.getByRole("row", { name: /^Help/ }).getByRole("img")).toHaveAccessibleName("Likely 7.1% to 29.1%");
  await expect(page.getByText("The targets total 97")).toBeVisible();

  await page.getByRole("link", { name: "How varied it is" }).click();
  await expect(page.getByRole("main")).toContainText("Evenness98.5%40 sessions72.6% before");
  await page.getByRole("button", { name: /^Period/ }).click();
  await page.getByRole("button", { name: "All time" }).click();
  await page.reload();
  for (const figure of [
    "Evenness98.1%",
    "Trigger coverage29.6%16 of 54",
    "Completed per project8.551 completed in 6 projects",
  ]) {
    await expect(page.getByRole("main")).toContainText(figure);
  }
  await visit(page, `/agents/${agent.slug}?period=all`);
  await page
    .getByRole("row", { name: /^Build/ })
    .getByRole("link", { name: "24.1%" })
    .click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("13 sessions of Build");
});

test("the page is whole before any script runs", async ({ page }) => {
  const html = await (await page.request.get("/agents/demo")).text();
  expect(html).toContain('data-marks="outline"');
  expect(html).toContain("Strongest at");
});

test("a spoke that has the focus before any script runs keeps it", async ({ page }) => {
  let letScriptsIn: (value?: unknown) => void;
  const held = new Promise((resolve) => {
    letScriptsIn = resolve;
  });
  await page.route("**/_next/static/**/*.js", (route) => held.then(() => route.continue()));
  await page.goto("/agents/demo", { waitUntil: "commit" });
  await page.getByRole("group", { name: "Portrait" }).getByRole("button").first().focus();
  letScriptsIn();
  await untilInteractive(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("the portrait is one tab stop with arrow keys, opens its evidence, and has a table that says the same", async ({
  page,
  agent,
}) => {
  await agent.attempts([
    ...attemptsAt("2026-01-05", 9, { skill: "Alpha", outcome: "ok" }),
    ...attemptsAt("2026-01-06", 2, { skill: "Beta", outcome: "failed", topic: "git", note: "exit code 1" }),
    ...attemptsAt("2026-01-07", 3, { skill: "Gamma", outcome: "ok" }),
  ]);
  await visit(page, `/agents/${agent.slug}`);
  const portrait = page.getByRole("group", { name: "Portrait" });
  await expect(portrait.locator("[tabindex='0']")).toHaveCount(1);
  await portrait.locator("[tabindex='0']").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Beta · 0 of 2 calls worked")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Beta" })).toContainText("git: exit code 1");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(portrait.getByRole("button", { name: /^Beta/ })).toBeFocused();

  await page.getByRole("button", { name: "Table" }).click();
  await page.getByRole("button", { name: "Strength", exact: true }).click();
  await expect(page.getByRole("region", { name: "Tools" }).locator("tbody tr")).toHaveText([
    /^Alpha 70\.1%/,
    /^Gamma 43\.9%/,
    /^Beta 0\.0%/,
  ]);
});

for (const [width, height] of [
  [1440, 900],
  [390, 844],
]) {
  test(`at ${width} px the first screen says what needs you, its best and worst, and its cost`, async ({
    page,
    agent,
  }) => {
    const sessions = lately(Array(20).fill("Fix"));
    await agent.sessions(
      sessions.map((session, index) => ({ ...session, cost: 2, outcome: index < 16 ? "completed" : "failed" })),
    );
    const calls = (count, skill, outcome) => attemptsAt(sessions[0].startedAt, count, { skill, outcome });
    await agent.attempts([...calls(40, "Reader", "ok"), ...calls(9, "Linter", "ok"), ...calls(6, "Linter", "failed")]);
    await page.setViewportSize({ width, height });
    await visit(page, `/agents/${agent.slug}?period=all&lens=tools`);
    const tile = (label) => page.getByRole("term").filter({ hasText: label }).locator("..");
    for (const [answer, words] of [
      [page.getByRole("main").locator("header").first(), /needs? you.*last 4 sessions failed/],
      [tile("Strongest at"), /Reader40 of 40 calls worked/],
      [tile("Weakest at"), /Linter9 of 15 calls worked/],
      [tile("Cost"), /\$40/],
    ] as const) {
      await expect(answer).toContainText(words);
      await expect(answer).toBeInViewport({ ratio: 1 });
    }
    const cards = await page.getByRole("heading", { level: 2 }).allTextContents();
    expect(cards.filter((title) => !/needs you|Worth a look/.test(title))).toEqual(["Portrait", "Activity"]);
    await tile("Weakest at").getByRole("button").click();
    await expect(page.getByRole("dialog", { name: "Linter" })).toBeVisible();
  });
}

test("what its records cannot answer takes one line, and no tile", async ({ page, agent }) => {
  await agent.sessions(lately(["Dig", "Dig", "Sow"]));
  await visit(page, `/agents/${agent.slug}`);
  const glance = page.getByRole("region", { name: "At a glance" });
  await expect(glance.getByRole("term")).toHaveText(["Does most"]);
  await expect(glance).toContainText(/Can’t tell what it is strongest or weakest at.*Its cost is unknown/);
});

test("no page calls a session, a call or an activity by another name", async ({ page }) => {
  for (const path of [
    "",
    "/results",
    "/variety",
    "/attempts",
    "/tagging?field=type",
    "/compare",
    "/wishes",
    "/types",
    "/names",
  ]) {
    await page.goto(`/agents/demo${path}`);
    expect(await page.locator("body").innerText(), path).not.toMatch(/\b(wakes?|attempts?|tries|(un)?typed?s?)\b/i);
  }
});
