import { range } from "d3-array";
import { lately } from "../support/loop";
import { runsOn } from "../support/runs";
import { expect, expectAccessible, test, visit } from "./fixtures";

test("with several agents the home page lists them, and a row's action leads to its cause", async ({ page, agent }) => {
  await agent.sessions(
    lately(Array(20).fill("a")).map((run, index) => ({ ...run, outcome: index < 16 ? "completed" : "failed" })),
  );
  await visit(page, "/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^\d+ of your \d+ agents? needs? you\.$/);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  const row = page.getByRole("listitem").filter({ hasText: agent.slug });
  await expect(row).toContainText("Its last 4 sessions failed");
  await row.getByRole("link", { name: "See why" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^4 sessions that failed behind a finding/);
});

test("the demo's change of model leads to before and after, and is in its digest", async ({ page }) => {
  await visit(page, "/agents/demo?period=4w");
  await expect(page.getByRole("main")).toContainText(/Since the model changed on .+, a session costs \d+% more\./);
  await page.getByRole("link", { name: "Before and after" }).first().click();
  await expect(page.getByRole("row", { name: /^Cost of a session/ })).toContainText("rose");
  await page.goBack();
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await page.getByRole("link", { name: "Digest" }).click();
  await expect(page.getByRole("list", { name: "Digest" })).toContainText("Since the model changed");
});

test("a finding opens its sessions, and once put away is gone from every screen", async ({ page, agent }) => {
  const failed = { outcome: "failed", signature: "Invalid key" };
  const runs = lately(Array(20).fill("a")).map((run, index) => ({
    ...run,
    job: "report",
    outcome: "completed",
    ...(index > 15 && failed),
  }));
  await agent.sessions(runs);
  const home = `/agents/${agent.slug}`;
  const words = "The job report failed in its last 4 sessions";
  const screens = ["/", home, `${home}/digest`, `${home}/wishes`];
  const shownOn = (path) =>
    path === "/" ? page.getByRole("listitem").filter({ hasText: agent.slug }) : page.locator("body");
  for (const path of screens) {
    await visit(page, path);
    await expect(shownOn(path)).toContainText(words, { useInnerText: true });
  }

  await visit(page, home);
  await expectAccessible(page);
  await page.getByRole("link", { name: words }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^4 sessions that failed behind a finding/);
  await expect(page.getByRole("row").filter({ hasText: "Invalid key" })).toHaveCount(4);
  await page.getByRole("row").filter({ hasText: "Invalid key" }).first().getByRole("button").click();
  await expect(page.getByRole("region", { name: "Error" })).toContainText("Invalid key");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Put away" }).click();
  await expect(page.getByText(words)).toBeHidden();
  for (const path of screens) {
    await visit(page, path);
    await expect(shownOn(path)).not.toContainText(words, { useInnerText: true });
  }

  await visit(page, "/");
  await expect(shownOn("/")).toContainText("1 put away");
  await visit(page, home);
  await page.getByRole("button", { name: "1 put away" }).click();
  await page.getByRole("button", { name: "Bring back" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(words);
});

test("the finding that was followed is the one that is named and put away", async ({ page, agent }) => {
  const errors = { report: "Invalid key", mail: "Mailbox full" };
  const jobs = ["report", "report", "report", ...Array(4).fill(["report", "mail", "water", "water"]).flat()];
  await agent.sessions(
    lately(jobs).map((run) => ({
      ...run,
      job: run.type,
      outcome: errors[run.type] ? "failed" : "completed",
      signature: errors[run.type],
    })),
  );
  await visit(page, `/agents/${agent.slug}`);
  await page.getByRole("listitem").filter({ hasText: "Mailbox full" }).getByRole("link", { name: "See why" }).click();
  await page.getByRole("status").filter({ hasText: "Mailbox full" }).getByRole("button", { name: "Put away" }).click();
  await expect(page.getByRole("button", { name: "Put away" })).toBeHidden();
  const { dismissed } = await agent.call("GET …/findings");
  expect(dismissed.map(({ text }) => text)).toEqual([expect.stringContaining("Mailbox full")]);
});

test("two screens give one answer: a headline opens the sessions that it counts, and the digest adds up", async ({
  page,
  agent,
}) => {
  await agent.sessions(runsOn(range(28), (day) => ({ tasksAttempted: day % 4, tasksSucceeded: Number(day % 4 > 1) })));
  await visit(page, `/agents/${agent.slug}?period=4w`);
  await page.getByRole("link", { name: /^14 of 28 sessions finished no task/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^14 sessions/);
  await visit(page, `/agents/${agent.slug}/digest?period=4w`);
  await expect(page.getByRole("main")).toContainText("14 partial, 7 failed and 7 with no task");
});

test("it says no more than it knows: without outcomes, no screen gives an all-clear", async ({ page, agent }) => {
  await agent.sessions(lately(Array(20).fill("a")).map(({ startedAt }) => ({ startedAt })));
  await visit(page, `/agents/${agent.slug}`);
  await expect(page.getByRole("main")).toContainText("Can’t tell if it needs you. None of its last 20 sessions says");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Its records show \d+ sessions/);
  await visit(page, "/");
  await expect(page.getByRole("listitem").filter({ hasText: agent.slug })).toContainText(/can.t tell/i);
});
