// Every screen has a way on, and the small things on it hold.

import { join } from "node:path";
import type { Page } from "@playwright/test";
import twoWeeks from "../fixtures/two-weeks.json" with { type: "json" };
import { typesOf } from "../support/loop";
import { writeFiles } from "../support/scratch";
import { expect, test, untilInteractive, visit } from "./fixtures";

const at = "2026-01-05";
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const table = (text: string) => ({ name: "log.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

for (const [path, picker] of [
  ["", /^Period/],
  ["/results", /^Period/],
  ["/compare", /^After/],
] as const) {
  test(`${path || "/"} still answers after two choices, a reload and Back twice`, async ({ page, agent }) => {
    await agent.sessions(twoWeeks.sessions);
    const shown = page.getByRole("button", { name: picker });
    const pick = async (choice, label) => {
      // A page that is loading afresh takes no click yet.
      await untilInteractive(page);
      await shown.click();
      await page.getByRole("dialog").getByRole("button", { name: choice }).click();
      await expect(shown).toContainText(label);
    };
    await visit(page, `/agents/${agent.slug}${path}`);
    await pick("Week of 30 Nov", "30 Nov");
    await pick("Week of 7 Dec", "13 Dec");
    await page.reload();
    await page.locator("next-route-announcer").waitFor({ state: "attached" });
    await page.evaluate(() => history.back());
    await expect(shown).toContainText("30 Nov");
    await page.evaluate(() => history.back());
    await expect(shown).toContainText("13 Dec");
    await pick("All time", "All time");
  });
}

test("a ghost can be made a direction", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  const missing = {
    skill: "Bash",
    outcome: "failed",
    cause: "missing",
    missing: { kind: "program", name: "jq" },
  } as const;
  await agent.attempts([at, "2026-01-06"].map((day) => ({ at: day, ...missing })));
  await visit(page, `/agents/${agent.slug}?spoke=jq`);
  await press(page, "Make it a direction");
  await page.getByLabel("As the activity").selectOption("build");
  await press(page, "Add the direction");
  await page.getByRole("link", { name: "See the direction" }).click();
  await expect(page.getByRole("region", { name: "Directions" })).toContainText("Work on “jq”build");
});

test("all that a pin shows can be hidden, and what is hidden is named in any lens and after a reload", async ({
  page,
  agent,
}) => {
  await agent.attempts(["Bash", "Payroll"].map((skill) => ({ id: skill, at, skill, outcome: "ok" })));
  const pin = await agent.call("POST …/pins", { body: { label: "Then", period: "2026-W02" } });
  await agent.call("DELETE …/attempts", { body: { ids: ["Payroll"] } });
  await visit(page, `/agents/${agent.slug}/share?lens=tools&snapshot=pin:${pin.id}`);
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(/payroll/i);
  await page.getByText("Hide some").click();
  for (const name of ["Payroll", "Bash"]) await page.getByRole("checkbox", { name }).check();
  await expect(preview).not.toContainText(/payroll/i);
  await visit(page, page.url().replace("lens=tools", "lens=abilities"));
  await page.getByText("Hide some").click();
  await expect(page.getByRole("checkbox", { name: "Bash" })).toBeChecked();
});

test("a name that is taken offers a merge, and a mistyped link leaves no tool behind", async ({ page, agent }) => {
  await agent.attempts(["pay-roll", "Payroll"].map((skill) => ({ at, skill, outcome: "ok" })));
  await agent.call("POST …/wishes", { body: { wish: "Wages" } });
  for (const linkedSkill of ["Payrol", "Payroll"])
    await agent.call("PATCH …/names", { body: { kind: "wish", key: "wages", linkedSkill } });
  await visit(page, `/agents/${agent.slug}/names`);
  const tools = page.getByRole("region", { name: "Tools", exact: true });
  await expect(tools.getByRole("listitem")).toHaveCount(2);
  await press(page, "Edit pay-roll");
  await page.getByLabel("Name to show").fill("Payroll");
  await press(page, "Save");
  await press(page, "Merge into Payroll");
  await expect(tools).toContainText("merged into Payroll");
  await press(page, "Undo");
  await expect(tools).not.toContainText("merged into");
});

test("a folder chosen on a new agent's page opens its plan, which says what is passed over and why", async ({
  page,
  agent,
}) => {
  const homes = ["ash", "elm"].flatMap((name) => [
    [`grove/${name}/SOUL.md`, `I am ${name}.`],
    [`grove/${name}/memory/2026-01-05.md`, "Mended the fence."],
  ]);
  await visit(page, `/agents/${agent.slug}`);
  await page.getByLabel("Choose a folder").setInputFiles(join(writeFiles(Object.fromEntries(homes)), "grove"));
  await expect(page.getByRole("region", { name: "Plan" })).toContainText(/Passed over.*another agent's/s);
});

test("an import gives advice for the browser, can be stopped, and says when it is taken back", async ({
  page,
  agent,
}) => {
  const file = table("time,summary\n2026-03-13,Mended the fence\n");
  await visit(page, `/agents/${agent.slug}/import`);
  await page.getByLabel("Choose files").setInputFiles(file);
  await expect(page.getByRole("list", { name: "Remarks" })).toContainText("choose it under Columns");
  await expect(page.getByRole("main")).not.toContainText("--map");

  await page.route("**/imports", () => {}, { times: 1 });
  const stopped = page.waitForEvent("requestfailed", (request) => request.method() === "POST");
  await press(page, "Import");
  await press(page, "Stop the import");
  await stopped;
  expect((await agent.mind()).sessions.total).toBe(0);

  await page.getByLabel("Choose files").setInputFiles(file);
  await press(page, "Import");
  await press(page, "Undo");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("region", { name: "Taken back" })).toBeVisible();
  await expect(page.getByRole("term").filter({ hasText: "Created" })).toBeHidden();
});

test("a name that no address can hold is refused in words", async ({ page }) => {
  await visit(page, "/new");
  await page.getByLabel("Short name").fill("..");
  await page.keyboard.press("Enter");
  await expect(page.getByText("“..” cannot be a name")).toBeVisible();
});

test("Set a webhook lands on its field, and a refusal names a field by its label", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  await agent.sessions({ startedAt: at, type: "read" });
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/agents/${agent.slug}/digest`);
  await page.getByRole("link", { name: "Set a webhook" }).click();
  await expect(page.getByLabel("Webhook address")).toBeInViewport();
  await page.getByLabel("Most in a row").fill("0");
  await expect(page.getByRole("region", { name: "Backtest" })).toContainText(/most in a row/i);
});

test("a reflection's Markdown is shown as it was meant, and its markup and addresses stay text", async ({
  page,
  agent,
}) => {
  await agent.reflections({ at, text: "## Day 3\n\n**Mended** the <b>fence</b>. ![a](https://x.example/a.png)" });
  await visit(page, `/agents/${agent.slug}/reflections`);
  const reflection = page.getByRole("article");
  await expect(reflection).toContainText("Day 3Mended the <b>fence</b>. ![a](https://x.example/a.png)");
  await expect(reflection.getByRole("strong")).toHaveText("Mended");
});

test("Compare leaves out an activity that neither side has", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "sleep") } });
  await agent.sessions([at, "2026-01-12"].map((startedAt) => ({ startedAt, type: "read" })));
  await visit(page, `/agents/${agent.slug}/compare`);
  await expect(page.getByRole("row", { name: /^read/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^sleep/ })).toHaveCount(0);
});

test("targets that are saved again show on the period that the Mind page opens on", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: ["read", "build"].map((key) => ({ key, target: 1 })) } });
  await agent.sessions({ startedAt: at, type: "read" });
  await visit(page, `/agents/${agent.slug}/types`);
  await page.getByLabel("Target of read").fill("3");
  await press(page, "Save targets");
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByRole("link", { name: "Mind", exact: true }).click();
  await expect(page.getByRole("region", { name: "Activity" }).getByRole("row", { name: /^read/ })).toContainText(
    "75.0%",
  );
});
