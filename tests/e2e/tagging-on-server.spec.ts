import { expect, test } from "@playwright/test";
import { range } from "d3-array";
import pg from "pg";
import { newAgentOn } from "../support/agent";
import { emptyServerDatabase, SERVER_URL } from "../support/databases";
import { startServer } from "../support/server";
import { untilInteractive, visit } from "./fixtures";

test("tags that wait for a Postgres server's lock outlast an undo and a reload", async ({ page }) => {
  test.skip(!SERVER_URL, "needs MINDPAGE_TEST_DATABASE_URL");
  const database = await emptyServerDatabase();
  const server = await startServer({ env: { DATABASE_URL: database.url } });
  const agent = await newAgentOn(server.request);
  await agent.sessions(range(38).map((id) => ({ id, startedAt: new Date(Date.UTC(2026, 0, 5, id)).toISOString() })));
  await page.request.get(server.signInLink, { maxRedirects: 0 });
  await visit(page, `${server.url}/agents/${agent.slug}/tagging`);

  const otherWriter = new pg.Client(database.url);
  await otherWriter.connect();
  await otherWriter.query(`BEGIN; SELECT FROM "Agent" FOR UPDATE`);
  // The first tag is on its way when it is undone and replaced.
  await page.keyboard.type(`3u${"12".repeat(15)}`);
  await expect(page.getByText("Saving 30 tags")).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await untilInteractive(page);
  await expect(page.getByText("8 to go", { exact: true })).toBeVisible();
  await page.keyboard.type("1".repeat(8));
  await otherWriter.query("COMMIT");
  await otherWriter.end();

  const counts = async () => (await agent.mind()).triggers.map(({ count }) => count).filter(Boolean);
  await expect.poll(counts).toEqual([23, 15]);
  await server.stop();
  await database.stop();
});
