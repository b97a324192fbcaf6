import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import { forestOf, TIDES } from "../support/forest";
import { typesOf } from "../support/loop";
import { expect, test, untilInteractive, visit } from "./fixtures";

const SAVES = "**/api/**/sessions";
const untagged = (count) =>
  range(count).map((id) => ({
    id,
    startedAt: new Date(Date.UTC(2026, 0, 5, id)).toISOString(),
    summary: `Job ${id}.`,
  }));
const taggedIn = async (agent) => (await agent.mind()).triggerCoverage.manual;

/** Gives the browser's next question this answer. */
function answerNext(page, answer: "accept" | "dismiss") {
  return page.waitForEvent("dialog").then((dialog) => dialog[answer]());
}

test("a double click writes once, whether the server is quick or slow", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/settings`);
  const button = page.getByRole("button", { name: "Make a key" });
  await button.click();
  await expect(page.getByText("Copy it now")).toBeVisible();
  await button.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await page.route("**/keys", (route) => sleep(300).then(() => route.continue()));
  await page.getByLabel("What the key is for").fill("cron");
  await button.evaluate(({ form }: HTMLButtonElement) => [form?.requestSubmit(), form?.requestSubmit()]);
  await expect(page.getByLabel("What the key is for")).toHaveValue("");
  expect((await agent.call("GET …/keys")).keys.map(({ label }) => label).sort()).toEqual(["cron", null]);
});

test("a double click makes one pin, one mark and one focus", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  await agent.sessions(untagged(2));
  await visit(page, `/agents/${agent.slug}/snapshots`);
  await page.getByLabel("Label for the pin").fill("The rut");
  await page.getByRole("button", { name: /^Pin the week/ }).dblclick();
  await expect(page.getByText("The rut")).toBeVisible();
  await page.getByLabel("What changed").fill("New prompt");
  await page.getByLabel("On which date").fill("2026-01-05");
  await page.getByRole("button", { name: "Mark", exact: true }).dblclick();
  await expect(page.getByLabel("What changed")).toHaveValue("");
  await visit(page, `/agents/${agent.slug}/rules`);
  await page.getByRole("button", { name: "Grant" }).dblclick();
  await page.getByRole("button", { name: "End now" }).click();
  await expect(page.getByRole("button", { name: "End now" })).toBeHidden();
  expect((await agent.call("GET …/pins")).pins).toHaveLength(1);
  expect((await agent.call("GET …/marks")).marks).toHaveLength(1);
});

test("unsaved rules say so and warn, a direction keeps its type, and a focus expires", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  await agent.call("PUT …/alerts/webhook", { body: { url: "https://hooks.example/saved" } });
  await page.setViewportSize({ width: 390, height: 600 });
  await visit(page, `/agents/${agent.slug}/rules`);
  await page.getByRole("button", { name: "Enforce" }).click();
  await expect(page.getByText("Not in force until it is saved.")).toBeInViewport();
  await Promise.all([answerNext(page, "dismiss"), page.getByRole("link", { name: "Share" }).click()]);
  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("The gate is enforced");

  expect((await page.getByLabel("Something worth doing").boundingBox())?.width).toBeGreaterThan(200);
  await page.getByLabel("The direction's activity").selectOption("build");
  await page.getByLabel("Something worth doing").fill("A shed");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Something worth doing")).toHaveValue("");
  await expect(page.getByLabel("The direction's activity")).toHaveValue("build");

  await expect(page.getByRole("button", { name: "Test", exact: true })).toBeVisible();
  await page.getByLabel("Webhook address").fill("https://hooks.example/typed");
  await expect(page.getByRole("button", { name: "Test", exact: true })).toBeHidden();

  await agent.call("POST …/focus", { body: { type: "read", hours: 6 / 3600 } });
  await expect(page.getByRole("button", { name: "End now" })).toBeVisible();
  await expect(page.getByRole("button", { name: "End now" })).toBeHidden();
});

test("an edited leaf is not closed unasked, nor saved over a newer one", async ({ page, agent }) => {
  await forestOf(agent).graft("tides", TIDES);
  await visit(page, `/agents/${agent.slug}/forest?leaf=tides`);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  const content = page.getByRole("textbox", { name: "Content" });
  await content.fill("Mine.");
  await Promise.all([answerNext(page, "dismiss"), page.mouse.click(5, 5)]);
  await forestOf(agent).graft("tides", { ...TIDES, content: "Newer." });
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("This leaf was changed meanwhile")).toBeVisible();
  await expect(content).toHaveValue("Mine.");
  await Promise.all([answerNext(page, "accept"), page.getByRole("button", { name: "Close" }).click()]);
  await expect(page.getByRole("region", { name: "Content" })).toHaveText("Newer.");
});

test("bad input leaves the page usable, and a dead tab says why", async ({ page, agent, server }) => {
  await agent.sessions(untagged(1));
  await visit(page, "/new");
  await page.getByLabel("Short name").fill("   ");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Short name").and(page.locator(":invalid"))).toBeFocused();

  await visit(page, `/agents/${agent.slug}?period=nonsense`);
  await page.getByRole("button", { name: "Clear this page’s choices" }).click();
  await page.waitForURL(`**/${agent.slug}`);
  await visit(page, `/agents/${agent.slug}/sessions`);
  await page.getByRole("button", { name: /^Period/ }).click();
  await page.getByLabel("First day").fill("0026-01-05");
  await page.getByLabel("Last day").fill("2026-01-06");
  await page.getByRole("button", { name: "Show these days" }).click();
  await expect(page.getByLabel("First day").and(page.locator(":invalid"))).toBeFocused();

  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await expect(page.getByText("You are signed out, so")).toBeVisible();
  await page.context().addCookies(cookies);
  await server.request("DELETE /api/v1/agents/{agent}", { agent: agent.slug });
  await expect(page.getByText("This agent has been deleted.")).toBeVisible();
});

test("pending tags show, and survive a reload and leaving the page", async ({ page, agent }) => {
  await agent.sessions(untagged(38));
  await visit(page, `/agents/${agent.slug}/tagging`);
  await page.route(SAVES, (route) => route.abort());
  await page.keyboard.type("123".repeat(10));
  await expect(page.getByText("30 tags not saved yet.")).toBeVisible();
  await Promise.all([answerNext(page, "accept"), page.reload()]);
  await untilInteractive(page);
  await expect(page.getByText("8 to go", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Share" }).click();
  await page.waitForURL("**/share");
  await page.unroute(SAVES);
  await expect.poll(() => taggedIn(agent)).toBe(30);
  await expect(page.getByText("not saved yet")).toBeHidden();
});

test("a tag that is undone while saves fail stays undone, and skipped sessions come back", async ({ page, agent }) => {
  await agent.sessions(untagged(2));
  await visit(page, `/agents/${agent.slug}/tagging`);
  await page.route(SAVES, (route) => route.abort());
  await page.keyboard.type("nboredom\n");
  await expect(page.getByText("1 tag not saved yet.")).toBeVisible();
  await page.keyboard.type("u");
  await expect(page.getByRole("button", { name: "boredom" })).toBeHidden();
  await page.unroute(SAVES);
  await expect(page.getByText("not saved yet")).toBeHidden();
  await page.keyboard.type("ss");
  await page.getByRole("button", { name: "Go through the skipped ones" }).click();
  await expect(page.getByRole("region", { name: "In the queue" }).getByRole("listitem")).toHaveText([/Job 1/, /Job 0/]);
  expect(await taggedIn(agent)).toBe(0);
});

test("the queue of all sessions goes beyond 500", async ({ page, agent }) => {
  await agent.sessions(untagged(530));
  await visit(page, `/agents/${agent.slug}/tagging?all=true`);
  for (const round of range(44)) {
    await page.getByRole("button", { name: "Select these 12" }).dispatchEvent("click");
    await page.keyboard.press(round % 2 ? "s" : "1");
  }
  await expect(page.getByRole("region", { name: "In the queue" }).getByRole("listitem")).toHaveText([/Job 1/, /Job 0/]);
  await expect(page.getByText("266 to go")).toBeVisible();
  await expect.poll(() => taggedIn(agent)).toBe(264);
});

test("setting aside takes one click each way, and tables fit a phone", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: [{ key: "Housekeeping_and_correspondence", target: 1 }] } });
  await agent.sessions(untagged(2));
  await agent.attempts({ at: "2026-01-05", skill: "Sheets", outcome: "failed", note: "The quota ran out." });
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/agents/${agent.slug}/attempts?show=all`);
  for (const name of ["Set aside", "Count it", "Set aside", "Follow the rules"]) {
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name }).click();
  }
  await expect.poll(async () => (await agent.mind()).attempts.total).toBe(1);
  await page.getByRole("checkbox", { name: "Select all calls" }).check();
  await expect(page.getByRole("button", { name: "Delete" })).toBeInViewport({ ratio: 1 });

  await agent.call("PATCH …/sessions", { body: { ids: [0, 1], excluded: true } });
  await visit(page, `/agents/${agent.slug}/sessions?show=excluded`);
  await page.getByLabel("Select all on this page").check();
  await page.getByRole("button", { name: "Count them" }).click();
  await expect.poll(async () => (await agent.mind()).sessions.total).toBe(2);

  await visit(page, `/agents/${agent.slug}/types`);
  await expect(page.getByRole("button", { name: /^Edit Housekeeping/ })).toBeInViewport({ ratio: 1 });
});

for (const [kind, noun] of [
  ["sessions", "sessions"],
  ["attempts", "calls"],
  ["reflections", "reflections"],
] as const) {
  test(`several ${noun} are set aside at once, and the undo gives each back what it had`, async ({ page, agent }) => {
    const texts = ["The fence is mended.", "Tides puzzle me.", "Lunch was late again."];
    const at = "2026-01-05";
    await agent[kind](texts.map((text, id) => ({ id, at, startedAt: at, text, skill: "Sheets", outcome: "failed" })));
    await agent.call(`PATCH …/${kind}`, { body: { ids: [0], excluded: false } });
    const choices = async () => {
      const { rows } = await agent.call(`GET …/${kind}`, { query: { show: "all" } });
      return Object.fromEntries(rows.map(({ id, manualExcluded }) => [id, manualExcluded]));
    };
    await visit(page, `/agents/${agent.slug}/${kind}`);
    for (const tick of await page.getByRole("checkbox", { name: /^Select / }).all()) await tick.check();
    await page.getByText(`3 ${noun} selected`).locator("..").getByRole("button", { name: "Set aside" }).click();
    await expect(page.getByText(`3 ${noun} set aside.`)).toBeVisible();
    expect(await choices()).toEqual({ 0: true, 1: true, 2: true });
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(page.getByText("Undone.")).toBeVisible();
    expect(await choices()).toEqual({ 0: false, 1: null, 2: null });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`3 ${noun}`);
  });
}

test("Back asks before it leaves unsaved work", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  await visit(page, `/agents/${agent.slug}`);
  await page.getByRole("link", { name: "Steering" }).click();
  await page.getByRole("button", { name: "Enforce" }).click();
  await Promise.all([answerNext(page, "dismiss"), page.evaluate(() => history.back())]);
  await page.getByLabel("Most in a row").click();
  await expect(page.getByText("Not in force until it is saved.")).toBeVisible();
  await expect(page).toHaveURL(/rules$/);
  await Promise.all([answerNext(page, "accept"), page.evaluate(() => history.back())]);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("has no history yet");
});
