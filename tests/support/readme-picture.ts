// `npx tsx tests/support/readme-picture.ts`, after a build: imports a generated home, and photographs its page.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../playwright.config";
import { picturedHome } from "./pictured-home";
import { ROOT, writeFiles } from "./scratch";
import { startServer } from "./server";

const server = await startServer();
const { code, stderr } = await server.mindpage(["import", writeFiles(picturedHome()), "--agent", "almanac"]);
if (code !== 0) throw new Error(stderr);
await server.request("PUT /api/v1/agents/{agent}", { agent: "almanac", body: { name: "Almanac (generated)" } });

const browser = await chromium.launch(config.use.launchOptions);
for (const colorScheme of ["light", "dark"] as const) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1120 }, colorScheme, reducedMotion: "reduce" });
  await page.goto(server.signInLink, { waitUntil: "networkidle" });
  await page.screenshot({ path: join(ROOT, `docs/images/mind-${colorScheme}.png`) });
}
await browser.close();
await server.stop();
