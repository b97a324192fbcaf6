import { createRequester } from "../../lib/client";
import { agentOn, newSlug } from "../support/agent";
import { expect, test, visit } from "./fixtures";

test("an agent is added, given a zone and a key, and deleted", async ({ page, server }) => {
  const slug = newSlug();
  await visit(page, "/new");
  await page.getByLabel("Slug").fill(slug);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${slug} has no history yet.`);

  await visit(page, `/agents/${slug}/settings`);
  await page.getByRole("combobox", { name: "Time zone" }).fill("Mars/Olympus");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("That did not work. timeZone: must be an IANA time zone")).toBeVisible();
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
  await expect(page.getByText("1 session: untyped → Fix")).toBeVisible();
  expect((await agent.mind()).sessions.untyped).toBe(1);
  await page.getByRole("button", { name: "Save and reclassify" }).click();
  await expect.poll(async () => (await agent.mind()).sessions.untyped).toBe(0);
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
