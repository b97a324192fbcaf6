// Playwright drives only a Firefox that it builds itself, and Puppeteer the one that people have.

import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { newAgentOn } from "../support/agent";
import { onPath } from "../support/programs";
import { writeFiles } from "../support/scratch";
import { startServer } from "../support/server";
import { claude, uuid } from "../unit/importers/transcripts";

const FIREFOX = process.env.FIREFOX_PATH ?? onPath("firefox", "firefox-esr");

const TRANSCRIPT = [claude.prompt(0, "Mend"), claude.call(1, "t1", "Edit"), claude.result(2, "t1")]
  .map((line) => `${JSON.stringify(line)}\n`)
  .join("");
const LOG = "date,type,summary\n2026-01-05,build,Fence\n2026-01-06,build,Gate\n2026-01-14,explore,Bees\n";

test("in Firefox, an operator imports, reads, tags, pins, enforces, shares and undoes", async () => {
  test.skip(!FIREFOX, "needs Firefox");
  const server = await startServer();
  const agent = await newAgentOn(server.request);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 1000 });
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  const open = async (path) => {
    await page.goto(`${server.url}/agents/${agent.slug}${path}`);
    await page.waitForSelector("next-route-announcer");
  };
  const press = (name, within = "") =>
    page.locator(`::-p-xpath(${within}//button[normalize-space()="${name}"])`).click();
  const expectText = (text) => expect.poll(() => page.$eval("main", (main) => main.textContent)).toContain(text);
  const upload = async (name, content) => {
    await open("/import");
    const picker = await page.$("input[type=file]:not([webkitdirectory])");
    await picker.uploadFile(join(writeFiles({ [name]: content }), name));
    await press("Import");
    await expectText(`Upload of ${name}`);
  };
  const sessions = async () => (await agent.mind({ period: "all" })).sessions.total;

  try {
    await page.goto(server.signInLink);
    await upload(`${uuid("a")}.jsonl`, TRANSCRIPT);
    await upload("log.csv", LOG);
    await expect.poll(sessions).toBe(4);

    await open("?period=all");
    await page.$eval("[data-kind][tabindex='0']", (spoke: SVGElement) => spoke.focus());
    await page.keyboard.press("Enter");
    await page.waitForSelector("[role=dialog], dialog[open]", { visible: true });

    await page.keyboard.press("Escape");
    await press("Table");
    await page.reload();
    await page.waitForSelector("next-route-announcer");
    await expectText("Strength");
    await page.evaluate(() => history.back());
    await page.waitForSelector("[data-kind]");
    await open("/results?period=all");
    await expectText("4 sessions");

    await open("/tagging");
    await page.keyboard.type("121");
    await expect.poll(async () => (await agent.mind({ period: "all" })).triggerCoverage.manual).toBe(3);

    await open("/snapshots");
    await page.type("[aria-label='Label for the pin']", "The start\n");
    await expectText("Compare with now");
    // Until the field is emptied, leaving the page would ask.
    await expect
      .poll(() => page.$eval("[aria-label='Label for the pin']", (field: HTMLInputElement) => field.value))
      .toBe("");

    await open("/rules");
    await press("Enforce");
    await press("Save rules");
    await expectText("The gate is enforced");

    await open("/share");
    await press("Make the link");
    const link = await page
      .locator("pre::-p-text(/s/)")
      .map((pre) => pre.textContent)
      .wait();
    await page.goto(link);
    await expectText("The mind of");
    expect(await page.$$("[data-kind]")).not.toEqual([]);

    await upload("wrong.csv", "date,category\n2026-03-13,Groceries\n2026-03-14,Rent\n");
    await press("Undo");
    await press("Undo", "//*[self::dialog or @role='dialog']");
    await expectText("Removed 2 sessions");
    expect([await sessions(), errors]).toEqual([4, []]);
  } finally {
    await browser.close();
    await server.stop();
  }
});
