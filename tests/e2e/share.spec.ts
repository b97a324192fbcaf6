import { plantSecrets, SECRET } from "../support/private";
import { expect, expectAccessible, test, visit } from "./fixtures";

test("a link shows a stranger just what the preview did, until it is revoked", async ({ page, agent, browser }) => {
  await plantSecrets(agent);
  await visit(page, `/agents/${agent.slug}/share`);
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(SECRET);
  await page.getByLabel("Hide all wishes").check();
  await page.getByLabel("Include the activity table").check();
  await page.getByText("Hide some tools").click();
  await page.getByRole("checkbox", { name: `${SECRET} hidden skill` }).check();
  await page.getByLabel("Label, for you alone").fill(SECRET);
  await expect(preview).not.toContainText(SECRET);
  const spokesIn = (place) =>
    place.locator("[data-kind]").evaluateAll((spokes) => spokes.map((spoke) => spoke.ariaLabel));
  const previewed = await spokesIn(preview);
  await page.getByRole("button", { name: "Make the link" }).click();
  const link = await page.getByRole("dialog").locator("pre").first().innerText();
  await page.keyboard.press("Escape");

  const stranger = await (await browser.newContext()).newPage();
  const served = [];
  stranger.on("response", (response) => served.push(response.text().catch(() => "")));
  const response = await stranger.goto(link, { waitUntil: "networkidle" });
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("The mind of Public name");
  expect(await spokesIn(stranger)).toEqual(previewed);
  expect((await Promise.all(served)).join()).not.toMatch(new RegExp(`${SECRET}|${agent.slug}`, "i"));
  expect(response.headers()).toMatchObject({
    "cache-control": expect.stringContaining("no-store"),
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex",
  });
  await expectAccessible(stranger);

  const image = await stranger.request.get(await stranger.locator("meta[property='og:image']").getAttribute("content"));
  expect(image.headers()).toMatchObject({ "content-type": "image/png", "cache-control": "no-store" });
  expect((await image.body()).subarray(1, 4).toString()).toBe("PNG");

  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("Nothing is shared.")).toBeVisible();
  for (const path of ["", "/data.json", "/portrait.svg", "/portrait.png"])
    expect((await stranger.request.get(link + path)).status()).toBe(404);
});

test("tools of one name are told apart in what to hide, and a link says what it hides and which pin it shows", async ({
  page,
  agent,
}) => {
  const skills = ["mcp__github__create_issue", "mcp__linear__create_issue"];
  await agent.attempts(skills.map((skill) => ({ at: "2026-01-06", skill, outcome: "ok" })));
  const pin = await agent.call("POST …/pins", { body: { label: "First week", period: "2026-W02" } });
  await agent.call("POST …/shares", { body: { lens: "tools", snapshot: `pin:${pin.id}`, hiddenSkills: [skills[1]] } });
  await visit(page, `/agents/${agent.slug}/share`);
  await expect(page.getByRole("region", { name: "Your links" })).toContainText(
    "Pinned: First week · Tools · hides linear create_issue and inferred wishes",
  );
  await page.getByRole("button", { name: "Tools" }).click();
  await page.getByText("Hide some tools").click();
  for (const name of ["github create_issue", "linear create_issue"])
    await expect(page.getByRole("checkbox", { name })).toBeVisible();
});
