// No edit is lost, and what replaces or removes something can be undone.

import type { Page } from "@playwright/test";
import { attemptsAt } from "../support/agent";
import { typesOf } from "../support/loop";
import { expect, test, visit } from "./fixtures";

const at = "2026-01-05";
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

async function undo(page: Page) {
  await press(page, "Undo");
  await expect(page.getByText("Undone.")).toBeVisible();
}

test("a session that arrives while a tag is typed does not take the tag", async ({ page, agent }) => {
  await agent.sessions({ id: "shown", startedAt: at });
  await visit(page, `/agents/${agent.slug}/tagging`);
  await page.keyboard.type("nboredom");
  await agent.sessions({ id: "new", startedAt: "2026-01-06" });
  await expect(page.getByText("2 to go")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await agent.call("GET …/sessions")).rows.map(({ id, manual }) => [id, manual.trigger]))
    .toEqual([
      ["new", null],
      ["shown", "boredom"],
    ]);
});

test("tags are replaced or cleared in bulk, and the undo gives each session its own back", async ({ page, agent }) => {
  await agent.sessions(["2026-01-06", at].map((startedAt, id) => ({ id, startedAt })));
  for (const [id, trigger] of ["duty", "whim"].entries())
    await agent.call("PATCH …/sessions", { body: { ids: [id], trigger } });
  const triggers = async () => (await agent.call("GET …/sessions")).rows.map(({ manual }) => manual.trigger);
  await visit(page, `/agents/${agent.slug}/sessions`);
  for (const [button, after] of [
    ["Apply", "habit"],
    ["Clear trigger", null],
  ] as const) {
    await page.getByLabel("Select all on this page").check();
    await page.getByLabel("New trigger").fill("habit");
    await press(page, button);
    await expect.poll(triggers).toEqual([after, after]);
    await undo(page);
    expect(await triggers()).toEqual(["duty", "whim"]);
  }
});

test("a session's dialog saves only what was changed in it, and then closes unasked", async ({ page, agent }) => {
  await agent.sessions({ id: "s", startedAt: at, type: "write" });
  await agent.call("PATCH …/sessions/{id}", { id: "s", body: { type: "write" } });
  await visit(page, `/agents/${agent.slug}/sessions?session=s`);
  await agent.call("PATCH …/sessions/{id}", { id: "s", body: { outcome: "failed" } });
  await page.getByLabel("Correct the project").fill("garden");
  await page.getByLabel("Correct the activity").fill("Write");
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(await agent.call("GET …/sessions/{id}", { id: "s" })).toMatchObject({ project: "garden", outcome: "failed" });
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("each kind of removal and overwrite is undone", async ({ page, agent }) => {
  await agent.call("PUT …", {
    body: { activityTypes: typesOf("read", "build").map((type) => ({ ...type, target: 1 })) },
  });
  await agent.sessions({ startedAt: at, type: "read" });
  await agent.reflections(
    ["The fence is mended.", "Tides puzzle me."].map((text, day) => ({ at: `2026-01-0${day + 5}`, text })),
  );
  await agent.call("POST …/marks", { body: { label: "New prompt", day: at } });
  await agent.call("POST …/directions", { body: { type: "read", text: "An atlas" } });
  await agent.call("POST …/exclusions", { body: { field: "note", match: "equals", value: "probe" } });
  await agent.call("POST …/wishes", { body: { wish: "Maps" } });
  const saving = (label, value, button) => async () => {
    await page.getByLabel(label).fill(value);
    await press(page, button);
  };
  const edits = [
    [
      "/snapshots",
      () => press(page, "Remove New prompt"),
      async () => (await agent.call("GET …/marks")).marks.map(({ label }) => label),
    ],
    [
      "/reflections",
      () => page.getByRole("button", { name: "It’s a repeat" }).first().click(),
      async () => (await agent.mind()).reflections,
    ],
    ["/wishes", () => press(page, "Dismiss Maps"), async () => (await agent.mind()).wishes],
    [
      "/self-image",
      () => press(page, "Remove"),
      async () => (await agent.call("GET …/exclusions")).rules.map(({ value }) => value),
    ],
    [
      "/rules",
      () => press(page, "Remove An atlas"),
      async () => (await agent.call("GET …/directions")).directions.map(({ text }) => text),
    ],
    ["/rules", saving("Most in a row", "7", "Save rules"), async () => (await agent.call("GET …/gate")).rules],
    ["/types", saving("Target of read", "9", "Save targets"), async () => (await agent.call("GET …")).targetHistory],
  ] as const;
  for (const [path, edit, stored] of edits) {
    const before = await stored();
    await visit(page, `/agents/${agent.slug}${path}`);
    await edit();
    await expect.poll(stored).not.toEqual(before);
    await undo(page);
    expect(await stored()).toEqual(before);
  }
});

test("a wish keeps its state when it is merged, and a ghost its evidence when it is made a wish", async ({
  page,
  agent,
}) => {
  const missing = {
    skill: "Bash",
    outcome: "failed",
    cause: "missing",
    missing: { kind: "program", name: "jq" },
  } as const;
  await agent.attempts([
    ...attemptsAt(at, 9, { skill: "GIS", outcome: "ok" }),
    ...[at, "2026-01-06"].map((day) => ({ at: day, ...missing })),
  ]);
  for (const wish of ["Maps", "Cartography"]) await agent.call("POST …/wishes", { body: { wish } });
  await agent.call("PATCH …/names", { body: { kind: "wish", key: "maps", linkedSkill: "GIS" } });
  await agent.call("PATCH …/names", { body: { kind: "wish", key: "maps", mergedInto: "cartography" } });
  await visit(page, `/agents/${agent.slug}/wishes`);
  await expect(page.getByRole("region", { name: "Acquired" })).toContainText("Cartography");
  await press(page, "Make it a wish");
  await page.getByRole("region", { name: "Wished", exact: true }).locator("[data-rows='2']").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2 calls that found jq missing");
});

test("a preview goes when its rule is changed, so that no other rule is added than is shown", async ({
  page,
  agent,
}) => {
  await visit(page, `/agents/${agent.slug}/self-image`);
  await page.getByLabel("Text to match").fill("bug");
  await press(page, "Preview");
  await page.getByRole("button", { name: "Add this rule" }).waitFor();
  await page.getByLabel("Text to match").fill("probe");
  await expect(page.getByRole("button", { name: "Add this rule" })).toBeHidden();
  await press(page, "Preview");
  await press(page, "Add this rule");
  await expect(page.getByRole("region", { name: "Exclusion rules" })).toContainText("“probe”");
});

test("a draft outlasts news from the server, and a reload asks before it is lost", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/names`);
  await press(page, "Add a rule");
  await page.getByLabel("Ability of rule 1").fill("Shipping");
  await agent.attempts({ at, skill: "Trowel", outcome: "ok" });
  await page.getByRole("button", { name: "Edit Trowel" }).waitFor();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expect(page.getByLabel("Ability of rule 1")).toHaveValue("Shipping");
});
