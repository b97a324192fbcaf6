import { execSync } from "node:child_process";
import { CLI } from "../support/cli";
import { scratchEnvironment, writeFiles } from "../support/scratch";
import { startServer } from "../support/server";
import { jsonLines } from "../unit/importers/reading";
import { claude, uuid } from "../unit/importers/transcripts";
import { expect, expectAccessible, test, visit } from "./fixtures";

test("a start prints only where the data is and how to sign in", ({ server }) => {
  expect(server.output().split("Sign in:")[0]?.trim()).toBe(`Mind page is running. Data: ${server.dataDir}`);
});

const homeWithLogs = () =>
  writeFiles({
    [`.claude/projects/fence/${uuid("a")}.jsonl`]: jsonLines(
      claude.prompt(0, "Mend the fence"),
      claude.call(1, "t1", "Edit"),
      claude.result(2, "t1"),
    ),
  });

test("with no path, the first screen lists the logs that were found, and reads them when asked", async ({ page }) => {
  const server = await startServer({ env: { HOME: homeWithLogs() } });
  try {
    await visit(page, server.signInLink);
    await expect(page.getByText("1 file in ~/.claude/projects")).toBeVisible();
    expect(await server.request("GET /api/v1/agents", {})).toEqual({ agents: [] });
    await page.getByRole("button", { name: "Read claude-code" }).click();
    await page.getByRole("link", { name: "Following its files" }).click();
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByRole("link", { name: /^Imported .*, not followed/ })).toBeVisible();
  } finally {
    await page.close();
    await server.stop();
  }
});

test("a stranger must sign in, and then gets the page that was asked for", async ({ page, server, context }) => {
  await context.clearCookies();
  await visit(page, "/agents/demo/sessions?outcome=failed&period=4w");
  await expectAccessible(page);
  await page.getByLabel("Operator token").fill("wrong");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That is not this server’s operator token.")).toBeVisible();
  await page.getByLabel("Operator token").fill(server.token);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/agents/demo/sessions?outcome=failed&period=4w");
});

test("signing out says so when the server is down", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}`);
  await page.route("**/auth/sign-out", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: /^Agent/ }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByText("You are still signed in")).toBeVisible();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
});

test("an empty agent's commands work as pasted, and its samples leave no trace", async ({ page, agent }) => {
  const env = scratchEnvironment({ HOME: homeWithLogs() });
  await visit(page, `/agents/${agent.slug}`);
  await page.getByText("Show the requests").click();
  await page.getByRole("button", { name: "Make a key and fill it in" }).click();
  for (const [kind, noun] of Object.entries({ session: "session", attempt: "call" })) {
    const command = page.locator("pre", { hasText: "Bearer mpk_" }).filter({ hasText: `/${kind}s` });
    execSync(await command.innerText(), { env, stdio: "ignore" });
    await expect(page.getByRole("link", { name: `1 ${noun}` })).toBeVisible();
  }

  const pasted = await page.locator("pre", { hasText: "import ~/.claude/projects" }).innerText();
  expect(pasted).toContain("--data-dir");
  execSync(pasted.replace(/^.*?(?= import )/, `"${process.execPath}" "${CLI}"`), { env, stdio: "ignore" });
  await expect(page.getByRole("group", { name: "Portrait" })).toBeVisible();
  expect(await agent.mind()).toMatchObject({ sessions: { total: 1, untyped: 0 }, skills: [{ skill: "Edit" }] });
});

test("Add an agent names a slug that is taken, and it and the logo lead to All agents", async ({ page, agent }) => {
  const agents = page.getByRole("list", { name: "Agents" });
  await visit(page, "/new");
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(agents).toBeVisible();
  await page.getByRole("link", { name: "Add an agent" }).click();
  await page.getByLabel("Short name").fill(agent.slug);
  await page.keyboard.press("Enter");
  await expect(page.getByText(`There is already an agent called “${agent.slug}”`)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: `open ${agent.slug}` }).click();
  await page.getByRole("link", { name: "Mind page" }).click();
  await expect(agents).toBeVisible();
});
