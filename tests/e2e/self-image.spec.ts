import { attemptsAt } from "../support/agent";
import { expect, expectAccessible, test, visit } from "./fixtures";

test("a suggested rule is previewed, cleans the portrait, and is undone", async ({ page, agent }) => {
  await agent.attempts([
    ...attemptsAt("2026-01-05", 97, { skill: "Sheets", outcome: "failed", note: "nightly probe" }),
    ...attemptsAt("2026-01-06", 3, { skill: "Sheets", outcome: "ok" }),
  ]);
  const heading = page.getByRole("heading", { level: 1 });
  await visit(page, `/agents/${agent.slug}/self-image`);
  await page.getByRole("button", { name: "Look at it" }).click();
  await expect(page.getByText("This would set aside 97 calls.")).toBeVisible();
  await page.getByRole("button", { name: "Add this rule" }).dblclick();
  await expect(heading).toHaveText("Sheets shows 97.0% failure, of which all were self-tests or noise.");
  await expect(page.getByRole("group", { name: "Raw portrait" })).toContainText("3 of 100");
  await expect(page.getByRole("group", { name: "Cleaned portrait" })).toContainText("3 of 3");
  expect((await agent.call("GET …/exclusions")).rules.filter(({ value }) => value === "nightly probe")).toHaveLength(1);
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(heading).toHaveText("No failure is set aside in this period.");

  await visit(page, `/agents/${agent.slug}/attempts?outcome=ok`);
  await page.getByRole("button", { name: "Set aside" }).first().click();
  await expect(heading).toHaveText("2 calls that worked");
});

test("repeats fold under their original, and the operator overrules the guard", async ({ page, agent }) => {
  await agent.reflections(
    ["I keep failing my spreadsheet requests.", "My spreadsheet requests still fail."].map((text, day) => ({
      at: `2026-01-0${day + 5}`,
      text,
    })),
  );
  await visit(page, `/agents/${agent.slug}/reflections`);
  await page.getByRole("button", { name: "1 near-repeat" }).click();
  await page.getByRole("button", { name: "Not a repeat" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("2 reflections");
  await page.getByLabel("Try a thought").fill("Spreadsheet requests fail again.");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That would be a repeat")).toBeVisible();
});

test("wishes are confirmed, added, merged, linked and dismissed", async ({ page, agent }) => {
  await agent.reflections({ at: "2026-01-05", text: "I wish I could read maps." });
  await agent.attempts(attemptsAt("2026-01-06", 9, { skill: "GIS", outcome: "ok" }));
  const stage = (name) => page.getByRole("region", { name, exact: true }).getByRole("heading", { level: 3 });
  const edit = async (wish, field, choice) => {
    await page.getByRole("button", { name: `Edit ${wish}` }).click();
    await (field === "Merge into"
      ? page.getByLabel(field).selectOption({ label: choice })
      : page.getByLabel(field).fill(choice));
    await expectAccessible(page);
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  await visit(page, `/agents/${agent.slug}/wishes`);
  await page.getByRole("button", { name: "Confirm Read maps" }).click();
  for (const wish of ["Cartography", "Flying"]) {
    await page.getByLabel("An ability to wish for").fill(wish);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("An ability to wish for")).toHaveValue("");
  }
  await expect(stage("Wished")).toHaveText(["Read maps", "Cartography", "Flying"]);
  await edit("Cartography", "Merge into", "Read maps");
  await edit("Read maps", "Met by the tool or ability", "GIS");
  await edit("Flying", "Met by the tool or ability", "Hang Gliding");
  await expect(page.getByRole("region", { name: "Wished", exact: true })).toContainText("Linked to Hang Gliding");
  await page.getByRole("button", { name: "Dismiss Flying" }).click();
  await expect(stage("Wished")).toHaveCount(0);
  await expect(stage("Acquired")).toHaveText(["Read maps"]);
  await page.getByRole("link", { name: "1 mention" }).click();
  await expect(page.getByRole("article")).toContainText("I wish I could read maps.");
});
