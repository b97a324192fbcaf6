import { newAgentOn } from "../support/agent";
import { lately, mockServer, typesOf } from "../support/loop";
import { startServer } from "../support/server";
import { expect, expectAccessible, test, visit } from "./fixtures";

const MARKUP = "<img src=x onerror=alert(1)>";

test("the Rules and Notes pages are accessible, full and empty, wide and narrow", async ({ page, agent }) => {
  for (const path of ["demo/rules", "demo/notes", `${agent.slug}/rules`, `${agent.slug}/notes`]) {
    await page.setViewportSize({ width: 1440, height: 1000 });
    await visit(page, `/agents/${path}`);
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectAccessible(page);
  }
});

test("an operator backtests a rule, enforces it, and sees it steer", async ({ page, agent }) => {
  await agent.call("PUT …", { body: { activityTypes: typesOf("read", "build") } });
  await agent.sessions(lately(Array(5).fill("read")));
  await visit(page, `/agents/${agent.slug}/rules`);
  const backtest = page.getByRole("region", { name: "Backtest" });
  await expect(backtest).toContainText("refused 2 of its last 5 sessions");
  await page.getByLabel("Floor of build").fill("90");
  await expect(backtest).toContainText("can’t all hold");
  await page.getByLabel("Floor of build").fill("10");
  await page.getByLabel("Most in a row").fill("2");
  await expect(backtest).toContainText("refused 3 of");
  await page.getByRole("button", { name: "Enforce" }).click();
  await page.getByRole("button", { name: "Save rules" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("The gate is enforced");

  await page.getByLabel("Something worth doing").fill(MARKUP);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.getByRole("region", { name: "Directions" })).toContainText(MARKUP);
  await expect(agent.call("POST …/claims", { body: { type: "read" } })).rejects.toMatchObject({ status: 409 });
  await agent.call("POST …/claims", { body: { type: "build" } });
  await expect(page.getByRole("region", { name: "Decision log" })).toContainText("read has run 5 times in a row");
  const reason = page.getByRole("cell", { name: "Offered instead: build." });
  expect(await reason.evaluate((cell) => getComputedStyle(cell).whiteSpace)).toBe("normal");
  await page.getByRole("button", { name: "Grant" }).click();
  await expect(page.getByRole("button", { name: "End now" })).toBeVisible();

  await visit(page, `/agents/${agent.slug}/variety`);
  await expect(page.getByRole("row", { name: /Steered, any trigger/ })).toContainText("1");
  await visit(page, `/agents/${agent.slug}/sessions`);
  await expect(page.getByText("broke a rule")).toHaveCount(3);
});

test("an operator reflects, reads what changed, checks an echo, and forgets a person", async ({ page, agent }) => {
  await agent.sessions(lately(["read"]));
  await agent.call("PUT …/self-model", { body: { narrative: `I am ${MARKUP}.` } });
  await agent.call("PUT …/people/{id}/model", { id: "ada", body: { narrative: "She keeps bees." } });
  await visit(page, `/agents/${agent.slug}/notes`);
  await page.getByRole("button", { name: "Reflect now" }).click();
  const model = page.getByRole("region", { name: "Self-model" });
  await expect(model).toContainText("composed from the findings");
  await expect(model.getByRole("deletion")).toHaveText(`I am ${MARKUP}.`);
  await model.getByRole("button", { name: "Older" }).click();
  await expect(model).toContainText("Version 1 of 2");

  await page.getByLabel("A reply to check").fill("Well, lately I have turned to other things");
  await page.getByRole("button", { name: "Check" }).click();
  await expect(page.getByRole("region", { name: "Echo" })).toContainText("lately I have turned to5 words");

  await page.getByRole("button", { name: "ada" }).click();
  await expect(page.getByRole("region", { name: "The briefing" })).toContainText("She keeps bees.");
  await page.getByRole("button", { name: "Forget" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
  await expect(page.getByText("And on nobody else")).toBeVisible();
});

test("an open alert shows on every page until the agent recovers", async ({ page, agent, server }) => {
  await agent.sessions(lately(Array(12).fill("read"), 30, 300));
  await server.request("POST /api/v1/upkeep", {});
  await visit(page, `/agents/${agent.slug}/sessions`);
  await expect(page.getByText("It has been silent for 5 hours")).toBeVisible();
  await expectAccessible(page);
  await agent.sessions(lately(["read"], 1));
  await server.request("POST /api/v1/upkeep", {});
  await expect(page.getByText("It has been silent")).toBeHidden();
});

test("a finding that is put away leaves the banner, and stays on the Rules page", async ({ page, agent, server }) => {
  await agent.sessions(lately(Array(12).fill("read"), 30, 300));
  await server.request("POST /api/v1/upkeep", {});
  await visit(page, `/agents/${agent.slug}/rules`);
  await page.getByRole("button", { name: "Put away" }).click();
  await expect(page.getByText("It has been silent")).toHaveCount(1);
  await expect(page.locator("#alerts")).toContainText("put away");
  await expect(page.locator("#alerts")).toContainText("It counts as silent after 90 minutes");
});

test("a reflection that a hung model holds up is cancelled from the page", async ({ page }) => {
  const model = await mockServer(() => new Promise(() => {}));
  const server = await startServer({ env: { MINDPAGE_MODEL_URL: model.url, MINDPAGE_MODEL: "tiny" } });
  const agent = await newAgentOn(server.request);
  await agent.sessions(lately(["read"]));
  await visit(page, `${server.signInLink}&next=/agents/${agent.slug}/notes`);
  await page.getByRole("button", { name: "Reflect now" }).click();
  await expect.poll(() => model.received).toHaveLength(1);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Cancelled, so nothing was written.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Reflect now" })).toBeEnabled();
  await Promise.all([server.stop(), model.close()]);
});
