import { chromium } from "@playwright/test";
import { sum } from "d3-array";
import config from "../../playwright.config";
import { ms, show, spread, summarise } from "./measure";
import { agentWithYear } from "./year";

function watchLayoutShifts() {
  globalThis.layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) globalThis.layoutShift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
}

/** Steps the scrubber through every week, and times each step until it is drawn. */
async function scrub() {
  const slider = document.querySelector("input[type=range]");
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set;
  const frames = [];
  for (let week = 0; week < Number(slider.max); week++) {
    const before = slider.ariaValueText;
    const began = performance.now();
    setValue.call(slider, week);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (slider.ariaValueText === before);
    frames.push(performance.now() - began);
  }
  return frames;
}

/** The page's own thread time, unlike the clock's, means something on a busy machine. */
export async function benchScrubber(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const steps = await page.evaluate(scrub);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const each = (part) => ms((metrics.find(({ name }) => name === `${part}Duration`).value * 1000) / steps.length);
  show("A step of the scrubber, 200 spokes and 52 weeks", spread(summarise(steps)));
  show(
    "Its CPU time on the page's thread, mean",
    `${each("Task")}: script ${each("Script")}, style ${each("RecalcStyle")}, layout ${each("Layout")}`,
  );
}

export async function benchPage(server) {
  const crowded = await agentWithYear(server.request, 5000, 200);
  const browser = await chromium.launch(config.use.launchOptions);
  const open = async (path, width) => {
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    await page.request.get(server.signInLink, { maxRedirects: 0 });
    await page.addInitScript(watchLayoutShifts);
    await page.goto(server.url + path, { waitUntil: "networkidle" });
    return page;
  };
  for (const width of [1440, 390]) {
    const page = await open("/agents/demo", width);
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    show(
      `The Mind page at ${width} px`,
      `${Math.round(sum(scripts) / 1000)} kB of compressed JavaScript; layout shift ${(await page.evaluate("layoutShift")).toFixed(4)}`,
    );
    await page.close();
  }
  await benchScrubber(await open(`/agents/${crowded.slug}/snapshots`, 1440));
  await browser.close();
}
