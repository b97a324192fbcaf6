import twoWeeks from "../fixtures/two-weeks.json" with { type: "json" };
import { expect, expectAccessible, test, visit } from "./fixtures";

test.beforeEach(async ({ agent }) => {
  await agent.call("PUT …", { body: twoWeeks.agent });
  await agent.sessions(twoWeeks.sessions);
});

const coverageOf = async (agent) => (await agent.mind()).triggerCoverage;

test("38 sessions take 38 keystrokes, and the tags survive a resend", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/tagging`);
  await expect(page.getByText("29.6%")).toBeVisible();
  await page.keyboard.type("123".repeat(13).slice(0, 38));
  await expect(page.getByText("100.0%")).toBeVisible();
  await expect(page.getByText("Nothing left to tag")).toBeVisible();
  await expect.poll(() => coverageOf(agent)).toMatchObject({ tagged: 54, manual: 38 });
  await agent.sessions(twoWeeks.sessions.map((session) => ({ ...session, trigger: null })));
  expect(await coverageOf(agent)).toMatchObject({ manual: 38 });
});

test("the queue skips, undoes, makes a new trigger, and tags in bulk", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/tagging`);
  await page.keyboard.type("s1u");
  await expect(page.getByRole("heading", { level: 2 }).first()).toContainText("13 Dec");
  await expect(page.getByText("38 to go")).toBeVisible();
  await page.keyboard.type("nboredom\n");
  await expect(page.getByRole("button", { name: "4 boredom" })).toBeVisible();
  await page.getByRole("button", { name: "Select these 12" }).click();
  await page.keyboard.press("4");
  await expect(page.getByText("25 to go")).toBeVisible();
  await expect.poll(async () => (await agent.mind()).triggers.find(({ key }) => key === "boredom")?.count).toBe(13);
  expect((await agent.call("GET …/sessions/{id}", { id: "s54" })).trigger).toBeNull();
});

test("a refused save is shown and rolled back", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/tagging`);
  await page.route("**/api/**/sessions", (route) => route.fulfill({ status: 422 }));
  await page.keyboard.press("1");
  await expect(page.getByText("Not saved, so it is back as it was.")).toBeVisible();
  await expect(page.getByText("38 to go")).toBeVisible();
  await expect(page.getByText("29.6%")).toBeVisible();
});

test("types are corrected with the same keys", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/tagging?field=type&all=true`);
  await page.keyboard.press("3");
  await expect
    .poll(async () => (await agent.call("GET …/sessions/{id}", { id: "s54" })).type)
    .toMatchObject({ label: "Analyze", source: "manual" });
});

test("the list pages, filters, searches, marks streaks, and corrects one session or many", async ({ page, agent }) => {
  const heading = page.getByRole("heading", { level: 1 });
  const rows = page.getByRole("region", { name: "Sessions" }).locator("tbody tr");
  await visit(page, `/agents/${agent.slug}/sessions`);
  await expect(page.locator("[data-streak]")).toHaveCount(4);
  await page.getByRole("button", { name: "Older" }).click();
  await expect(rows).toHaveCount(4);
  await page.getByLabel("Filter: activity").selectOption("Build");
  await expect(heading).toHaveText("13 sessions of Build");
  await expect(page.locator("[data-streak]")).toHaveCount(0);
  await page.getByRole("searchbox").fill("FORUM");
  await expect(heading).toHaveText("2 sessions of Build matching “FORUM”");

  await page.getByLabel("Select all on this page").check();
  await page.getByLabel("New trigger").fill("duty");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(rows).toContainText(["duty manual", "duty manual"]);

  await rows.first().getByRole("button").click();
  await page.getByLabel("Correct the project").fill("garden");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog").getByRole("definition").nth(2)).toHaveText("garden");

  await visit(page, `/agents/${agent.slug}/sessions`);
  await page.getByTitle(/^8 Dec.*: 6 sessions/).click();
  await expect(heading).toHaveText(/^6 sessions, 8 Dec/);
});
