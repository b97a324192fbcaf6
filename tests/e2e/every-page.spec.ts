import { readdirSync } from "node:fs";
import { expect, expectAccessible, test, visit } from "./fixtures";

const PATHS = [
  "",
  ...readdirSync("app/agents/[agent]", { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `/${entry.name}` : [],
  ),
];
const MARKUP = `<img src=x onerror="throw new Error('markup ran')">`;

async function fillWithMarkup(agent) {
  const at = "2026-01-05";
  await agent.call("PUT …", { body: { name: MARKUP } });
  await agent.sessions([
    { id: MARKUP, startedAt: at, type: MARKUP, trigger: MARKUP, wake: MARKUP, project: MARKUP, summary: MARKUP },
    { startedAt: at, summary: MARKUP },
  ]);
  await agent.attempts({ at, skill: MARKUP, topic: MARKUP, note: MARKUP, outcome: "failed" });
  await agent.reflections({ at, text: `</script>${MARKUP}`, wishes: [`${MARKUP}!`] });
}

for (const path of PATHS) {
  test(`${path || "/"} is accessible on the demo, empty, and at 390 px with markup in every field`, async ({
    page,
    agent,
  }) => {
    for (const slug of ["demo", agent.slug]) {
      await visit(page, `/agents/${slug}${path}`);
      await expect(page.getByRole("navigation", { name: "Sections" })).toBeVisible();
      await expectAccessible(page);
    }
    await fillWithMarkup(agent);
    await page.setViewportSize({ width: 390, height: 844 });
    for (const slug of ["demo", agent.slug]) {
      await visit(page, `/agents/${slug}${path}`);
      await expect(page.locator("img[src=x]")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    }
    await expectAccessible(page);
  });
}

test("no page gives anything to someone who is not signed in", async ({ server }) => {
  for (const path of PATHS) {
    // With this header Next renders a page for a navigation, which need not run its layout.
    for (const headers of [{}, { rsc: "1" }]) {
      const response = await fetch(`${server.url}/agents/demo${path}`, { headers });
      const body = await response.text();
      expect(response.url + body).toContain("/sign-in");
      expect(body).not.toMatch(/Web search|wake-\d/);
    }
  }
});
