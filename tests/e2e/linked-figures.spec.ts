import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { greatest, sum } from "d3-array";
import { attemptQuery, reflectionQuery, sessionQuery } from "../../components/records/query";
import { withQuery } from "../../lib/client/request";
import { dollars } from "../../lib/common/words";
import type { OverviewQuery } from "../../lib/schema/figures/views";
import { agentOn, type TestAgent } from "../support/agent";
import { fillAsBusyAgent } from "../support/busy-agent";
import { expect, test, untilInteractive, visit } from "./fixtures";

/** `rows` is what `CountedLink` marks it with: a count, or "any". */
type Found = { href: string; text: string; rows: string | null; on: string };

const QUERIES = { sessions: sessionQuery, attempts: attemptQuery, reflections: reflectionQuery };
const UNFOLDS = /^(\d+ more|Show all \d+|Show \d+ more|Trigger|Model)$/;
const PAGES = readdirSync("app/agents/[agent]", { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? `/${entry.name}` : [],
);
const LIST = /^\/agents\/[^/]+\/(sessions|attempts|reflections)(\?|$)/;
const NUMBER = String.raw`(?<![\d.,$])(\d[\d,]*)`;
const STATED = [
  `^${NUMBER}$`,
  `${NUMBER} of \\d`,
  `\\d of ${NUMBER}`,
  `${NUMBER} (?:idle )?(?:session|call|time|entr|reflection|mention|near-repeat)`,
  `${NUMBER} (?:completed|partial|failed|unknown|missing)`,
].map((pattern) => new RegExp(pattern, "g"));

/** The counts of records that a reader finds in a link's words. */
function countsIn(text: string): number[] {
  return STATED.flatMap((pattern) => [...text.matchAll(pattern)].map(([, count]) => Number(count.replaceAll(",", ""))));
}

/** Tabs, links to one session and an invitation to tag are no figures. */
function isToList({ href, rows }: Omit<Found, "on">): boolean {
  if (href.includes("/tagging")) return rows !== null && rows !== "any";
  return LIST.test(href) && !/[?&]session=/.test(href);
}

/** The links to lists on a page, in its dialog, and behind all that folds. */
async function linksOn(page: Page, path: string): Promise<Found[]> {
  await page.goto(path);
  await untilInteractive(page);
  const found: Found[] = [];
  const collect = async () => {
    await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
    const links = await page.locator("a:not(nav a)").evaluateAll((anchors) =>
      anchors.map((anchor) => ({
        href: anchor.getAttribute("href") ?? "",
        text: anchor.ariaLabel ?? [...anchor.childNodes].map((node) => node.textContent?.trim()).join(" "),
        rows: anchor.getAttribute("data-rows"),
      })),
    );
    found.push(...links.filter(isToList).map((link) => ({ ...link, on: path })));
  };
  if (/[?&](spoke|session)=/.test(path)) {
    const dialog = page.getByRole("dialog");
    await dialog.waitFor();
    await collect();
    for (const summary of path.includes("spoke=") ? await dialog.locator("summary").all() : []) {
      await summary.dispatchEvent("click");
      await summary.locator("..").locator("a", { hasText: /^See / }).waitFor();
    }
    await collect();
  }
  for (const button of await page.locator("main button", { hasText: UNFOLDS }).elementHandles()) {
    await button.dispatchEvent("click");
    await collect();
  }
  await collect();
  return found;
}

/** The Mind page in each view, with its weakest spoke and a ghost open, and Results, Variety and Compare in each view. */
async function pathsOf(agent: TestAgent, pages: string[], views: OverviewQuery[]): Promise<string[]> {
  const paths = [...pages];
  for (const view of views) {
    const { spokes } = (await agent.call("GET …/overview", { query: view })).portrait;
    const opened = [greatest(spokes, ({ failed }) => failed), spokes.find(({ wish }) => wish?.inferred)];
    for (const { key } of opened.slice(0, view.raw ? 2 : 1).filter((spoke) => spoke !== undefined))
      paths.push(withQuery("", { ...view, spoke: key }));
    paths.push(withQuery("/results", view), withQuery("/variety", view), `/compare?lens=${view.lens}`);
  }
  const [session] = (await agent.call("GET …/sessions", { query: { outcome: "failed", limit: 1 } })).rows;
  return [...new Set(paths), `/sessions?session=${session.id}`].map((path) => `/agents/${agent.slug}${path}`);
}

/** The count that the list's page heads itself with, as the server renders it. */
async function totalOnPage(page: Page, href: string): Promise<number> {
  const html = await (await page.request.get(href)).text();
  const [, total = ""] = (href.includes("/tagging") ? />([\d,]+) to go</ : /<h1[^>]*>([\d,]+) /).exec(html) ?? [];
  return Number.parseInt(total.replaceAll(",", ""), 10);
}

/** Links that differ only in their values share a shape. The first opens its page, and the rest ask what that page asks. */
function totalFinder(page: Page): (href: string) => Promise<number> {
  const shapes = new Set<string>();
  return async (href) => {
    const [path, search] = href.split("?");
    const [list, params] = [path.split("/")[3], Object.fromEntries(new URLSearchParams(search))];
    const shape = [list, ...Object.keys(params).sort()].join();
    const isKnown = shapes.has(shape) && list in QUERIES;
    shapes.add(shape);
    if (!isKnown) return totalOnPage(page, href);
    const answer = await page.request.get(withQuery(`/api/v1${path}`, { ...QUERIES[list](params), limit: 1 }));
    return (await answer.json()).total;
  };
}

async function costAt(agent: TestAgent, href: string): Promise<string> {
  const query = { ...Object.fromEntries(new URLSearchParams(href.split("?")[1])), limit: 500 };
  const { rows } = await agent.call("GET …/sessions", { query });
  return dollars(sum(rows, ({ usage }) => usage?.cost));
}

async function faultsOf(page: Page, links: Found[], costOf?: (href: string) => Promise<string>): Promise<string[]> {
  const totals = new Map<string, number>();
  const totalAt = totalFinder(page);
  const faults = new Set<string>();
  for (const { href, text, rows, on } of new Map(
    links.map((link) => [link.href + link.text + link.rows, link]),
  ).values()) {
    const fault = (what: string) => faults.add(`“${text}” on ${on} ${what}: ${href}`);
    const stated = countsIn(text);
    if (rows === null) fault("is no RowsLink");
    else if (rows === "any") {
      if (stated.length > 0) fault("states a count, and is marked with none");
      const cost = costOf && text.startsWith("$") && (await costOf(href));
      if (cost && text.split(" ")[0] !== cost) fault(`opens ${cost}`);
    } else {
      if (stated.length > 0 && !stated.includes(Number(rows))) fault(`is marked as ${rows}`);
      if (!totals.has(href)) totals.set(href, await totalAt(href));
      if (totals.get(href) !== Number(rows)) fault(`counts ${rows} and opens ${totals.get(href)}`);
    }
  }
  return [...faults];
}

async function linksOnAll(page: Page, paths: string[]): Promise<Found[]> {
  const links: Found[] = [];
  for (const path of paths) links.push(...(await linksOn(page, path)));
  return links;
}

function filtersIn(links: Found[]): string[] {
  return [...new Set(links.flatMap(({ href }) => [...new URLSearchParams(href.split("?")[1]).keys()]))];
}

test("every figure on the demo's pages opens the rows that it counts", async ({ page, server }) => {
  const views: OverviewQuery[] = [
    { lens: "tools", period: "1w" },
    { lens: "activities", period: "all", raw: true },
  ];
  const links = await linksOnAll(page, await pathsOf(agentOn(server.request, "demo"), ["", ...PAGES], views));
  expect(await faultsOf(page, links)).toEqual([]);
  expect(filtersIn(links)).toEqual(expect.arrayContaining(["steered", "type", "wish", "judged"]));
});

test("so does every figure of an agent with retries, self-tests, idle wakes and loops", async ({ page, agent }) => {
  await fillAsBusyAgent(agent);
  const views: OverviewQuery[] = [
    { lens: "abilities", period: "4w" },
    { lens: "abilities", period: "2026-W08", raw: true },
    { lens: "tools", period: "all", raw: true },
    { lens: "activities", period: "2026-01-14..2026-01-29" },
  ];
  const links = await linksOnAll(page, ["/", ...(await pathsOf(agent, ["/wishes", "/digest", "/self-image"], views))]);
  expect(await faultsOf(page, links, (href) => costAt(agent, href))).toEqual([]);
  // A walk that found nothing would find no fault either.
  const expected =
    "tries judged noProgram cause missing repeated finding from has idle model promise folded topic field";
  expect(expected.split(" ").filter((name) => !filtersIn(links).includes(name))).toEqual([]);
});

test("a list says which rows it holds, each filter can be removed, and a pin's cells open nothing", async ({
  page,
  agent,
}) => {
  const call = { skill: "mcp__github__create_issue", at: "2026-01-06" };
  await agent.attempts([
    ...(["ok", "failed", "declined"] as const).map((outcome) => ({ ...call, outcome })),
    { skill: "mcp__linear__create_issue", at: "2026-01-13", outcome: "ok" },
  ]);
  await agent.sessions(["2026-01-06", "2026-01-13"].map((startedAt) => ({ startedAt, type: "Fix" })));
  const heading = page.getByRole("heading", { level: 1 });
  await visit(page, `/agents/${agent.slug}?period=2026-01-05..2026-01-18&lens=tools&spoke=${call.skill}`);
  await page.getByRole("link", { name: "See the 2 calls" }).click();
  await expect(heading).toHaveText(/^2 calls with github create_issue that worked or failed, 5 Jan.* – 18 Jan/);
  await expect(page.getByLabel("Filter: tool").getByRole("option")).toContainText(["github create", "linear create"]);
  await page.getByRole("button", { name: /that worked or failed/i }).click();
  await expect(heading).toHaveText(/^3 calls with github create_issue, 5 Jan/);
  await expect(page.getByRole("rowheader").first()).toHaveText("github create_issue");

  const pin = await agent.call("POST …/pins", { body: { label: "Then", period: "2026-W02" } });
  await visit(page, `/agents/${agent.slug}/compare?before=pin:${pin.id}&after=2026-W03&lens=tools`);
  await expect(page.getByRole("row", { name: /^Fix/ }).getByRole("link")).toHaveAttribute("href", /2026-W03/);
  await expect(page.getByRole("region", { name: "Tools and wishes" })).toContainText("1 of 2");
  await expect(page.locator("a[data-rows]:not([href*='2026-W03'])")).toHaveCount(0);
});

test("a failure that a pipe hid is listed as one", async ({ page, agent }) => {
  const call = { at: "2026-01-06", skill: "Bash", program: "npm test", cause: "check-failed" } as const;
  await agent.attempts({ ...call, outcome: "ok", hiddenOutcome: "failed" });
  await visit(page, `/agents/${agent.slug}/attempts?period=all&cause=check-failed`);
  await expect(page.getByRole("cell", { name: "failed by its output" })).toBeVisible();
});
