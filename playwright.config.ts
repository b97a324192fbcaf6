import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/support/programs";

/** Without one, Playwright takes the browser that `npx playwright install chromium` fetches. */
const CHROMIUM =
  process.env.CHROMIUM_PATH ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

export default defineConfig({
  testDir: "tests/e2e",
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 1000 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: CHROMIUM },
  },
});
