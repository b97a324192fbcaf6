import { createRequester } from "../../lib/client";
import { agentOn, newSlug } from "../support/agent";
import { expect, test, visit } from "./fixtures";

test("an agent is added, given a zone and a key, and deleted", async ({ page, server }) => {
  const slug = newSlug();
  await visit(page, "/new");
  await page.getByLabel("Short name").fill(slug);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${slug} has no history yet.`);

  await visit(page, `/agents/${slug}/settings`);
  await page.getByRole("combobox", { name: "Time zone" }).fill("Mars/Olympus");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("That did not work. Time zone: must be an IANA time zone")).toBeVisible();
  await page.getByRole("combobox", { name: "Time zone" }).fill("Asia/Tokyo");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: "Make a key" }).click();
  const withKey = agentOn(createRequester({ url: server.url, token: await page.locator("pre").innerText() }), slug);
  expect(await withKey.call("GET …")).toMatchObject({ timeZone: "Asia/Tokyo" });
  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect.poll(() => withKey.mind().catch(({ status }) => status)).toBe(401);

  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByLabel(`Type ${slug} to confirm`).fill(slug);
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(new RegExp(slug));
  expect((await page.request.get(`/agents/${slug}`)).status()).toBe(404);
});

test("targets are set, a mistyped type is merged, and rules are previewed before they reclassify", async ({
  page,
  agent,
}) => {
  await agent.sessions(
    [{ type: "Build" }, { type: "Biuld" }, { type: "Write" }, { summary: "Fix the login" }].map((fields) => ({
      startedAt: "2026-01-05",
      ...fields,
    })),
  );
  await visit(page, `/agents/${agent.slug}/types`);
  await page.getByRole("button", { name: "Edit Biuld" }).click();
  await page.getByLabel("Merge into").selectOption({ label: "Build" });
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("merged into Build")).toBeVisible();
  await page.getByLabel("Target of Build").fill("3");
  await page.getByLabel("Target of Write").fill("1");
  await page.getByRole("button", { name: "Save targets" }).click();
  await expect(page.getByRole("row", { name: /^Build/ })).toContainText("75.0%");

  await page.getByRole("button", { name: "Coding preset" }).click();
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText("1 session: no activity → Fix")).toBeVisible();
  expect((await agent.mind()).sessions.untyped).toBe(1);
  await page.getByRole("button", { name: "Save and reclassify" }).click();
  await expect.poll(async () => (await agent.mind()).sessions.untyped).toBe(0);
});

test("a past set of targets is corrected and removed, and an archived type is added again", async ({ page, agent }) => {
  const history = async () => (await agent.call("GET …")).targetHistory;
  await agent.call("PUT …", { body: { activityTypes: [{ key: "Build", target: 1 }, { key: "Old" }] } });
  await agent.call("PUT …", { body: { activityTypes: [{ key: "Build", target: 2 }], effectiveFrom: "2026-01-05" } });
  await agent.call("PATCH …/names", { body: { kind: "type", key: "old", archived: true } });
  await visit(page, `/agents/${agent.slug}/types`);
  await page.getByRole("button", { name: /^Correct: From Mon 5 Jan/ }).click();
  await page.getByRole("dialog").getByLabel("Build").fill("7");
  await page.getByRole("dialog").getByLabel("Applies from").fill("2026-01-12");
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect
    .poll(history)
    .toMatchObject([{}, { effectiveFrom: "2026-01-12T00:00:00.000Z", weights: [{ weight: 7 }] }]);
  await page.getByRole("listitem").filter({ hasText: "Build 7" }).getByRole("button", { name: "Remove" }).click();
  await expect(page.getByLabel("Target of Build")).toHaveValue("1");

  for (const [typed, answer] of [
    ["old", page.getByLabel("Target of Old")],
    ["build", page.getByText("one of these activities already")],
  ] as const) {
    await page.getByLabel("A new activity").fill(typed);
    await page.getByRole("button", { name: "Add activity" }).click();
    await expect(answer).toBeVisible();
    await expect(page.getByLabel("A new activity")).toHaveValue("");
  }
});

test("editing a wish keeps its link to a skill that was merged", async ({ page, agent }) => {
  await agent.attempts(["gis", "geo"].map((skill) => ({ at: "2026-01-05", skill, outcome: "ok" })));
  await agent.call("POST …/wishes", { body: { wish: "Maps" } });
  await agent.call("PATCH …/names", { body: { kind: "wish", key: "maps", linkedSkill: "gis" } });
  await agent.call("PATCH …/names", { body: { kind: "skill", key: "gis", mergedInto: "geo" } });
  await visit(page, `/agents/${agent.slug}/wishes`);
  await page.getByRole("button", { name: "Edit Maps" }).click();
  await page.getByLabel("Group").fill("Places");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await agent.mind()).wishes).toMatchObject([{ group: "Places", skillKey: "geo" }]);
});

test("a skill is renamed and grouped", async ({ page, agent }) => {
  await agent.attempts({ at: "2026-01-05", skill: "rd_file", outcome: "ok" });
  await visit(page, `/agents/${agent.slug}/names`);
  await page.getByRole("button", { name: "Edit rd_file" }).click();
  await page.getByLabel("Name to show").fill("Reading");
  await page.getByLabel("Group").fill("Files");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => (await agent.mind()).skills)
    .toMatchObject([{ skill: "rd_file", label: "Reading", group: "Files" }]);
});
