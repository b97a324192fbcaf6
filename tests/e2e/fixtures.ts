import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { newAgentOn, type TestAgent } from "../support/agent";
import { startServer, type TestServer } from "../support/server";

export { expect };

/** One server with the demo serves all the tests. Each gets a signed-in page, and an empty agent if it asks. */
export const test = base.extend<{ agent: TestAgent }, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer({ args: [] });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  agent: async ({ server }, use) => use(await newAgentOn(server.request)),
  page: async ({ page, server }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    page.on(
      "response",
      (response) => response.url().includes("/_next/") && response.status() === 404 && problems.push(response.url()),
    );
    await page.request.get(server.signInLink, { maxRedirects: 0 });
    await use(page);
    expect(problems).toEqual([]);
  },
});

export async function visit(page: Page, path: string) {
  await page.goto(path, { waitUntil: "networkidle" });
  await untilInteractive(page);
}

/** A page that the server rendered is visible before it answers to input, and a key pressed until then is lost. */
export async function untilInteractive(page: Page) {
  // Next adds its announcer once React has taken the page over; the drawings are measured a frame later.
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))),
  );
}

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** A theme changes nothing but colours. */
const RULES_ON_COLOUR = ["color-contrast", "link-in-text-block"];

/** WCAG 2.2 AA by axe, in both themes, and nothing wider than the window. */
export async function expectAccessible(page: Page) {
  // Colours that are still fading from the other theme would be measured halfway.
  await page.addStyleTag({ content: "* { transition: none !important }" });
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // The pages have no frames, so axe needs no second page to join their results in.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark"
      ? axe.withRules(RULES_ON_COLOUR)
      : axe.withTags(WCAG)
    ).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 200)}`)),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBeLessThanOrEqual(0);
}
