import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { HOME } from "../support/home";
import { writeFiles } from "../support/scratch";
import { claude, exportRequest, span, toolSpan, uuid } from "../unit/importers/transcripts";
import { expect, expectAccessible, test, visit } from "./fixtures";

const LOG = "Garden log\n\nDate;Job;Notes\n01/02/2026;Build;<b>Fence</b>\n03/02/2026;Explore;Bees\nsoon;Build;Gate\n";

const fileOf = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const figure = (page, label) => page.getByRole("term").filter({ hasText: label }).locator("+ dd");

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.getByText("Drop a log here").dispatchEvent("drop", { dataTransfer });
}

test("a dropped table is previewed, corrected and imported, on a phone", async ({ page, agent }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/agents/${agent.slug}/import`);
  await expectAccessible(page);
  await drop(page, "log.csv", LOG);

  const preview = page.getByRole("region", { name: "Preview" });
  const importButton = page.getByRole("button", { name: "Import", exact: true });
  await expect(preview).toContainText("could be day-first or month-first");
  await page.getByRole("button", { name: "Day first" }).click();
  await page.getByRole("combobox", { name: "Activity", exact: true }).selectOption("Job");
  await expect(preview.getByRole("row").nth(1)).toHaveText(/Sun 1 Feb.*Build<b>Fence<\/b>/);
  await expect(preview).toContainText("Rejected line 6");
  await expectAccessible(page);
  expect((await agent.mind()).sessions.total).toBe(0);

  await importButton.click();
  await expect(figure(page, "Created")).toHaveText("2");
  await expect(figure(page, "Rejected")).toHaveText("1");
  await expect(page.getByRole("region", { name: "Imports" })).toContainText("Upload of log.csv");
  await expectAccessible(page);
  expect((await agent.mind()).distribution.map(({ type }) => type).sort()).toEqual(["Build", "Explore"]);
});

test("transcripts and traces import together, twice without doubling, and send no tool input", async ({
  page,
  agent,
}) => {
  const lines = [
    claude.prompt(0, "Mend"),
    claude.call(1, "t1", "Edit", { text: "private words" }),
    claude.result(2, "t1"),
  ];
  const files = [
    fileOf(`${uuid("a")}.jsonl.gz`, gzipSync(lines.map((line) => JSON.stringify(line)).join("\n"))),
    fileOf("traces.json", JSON.stringify(exportRequest(span("a", "1", 1, 2, toolSpan("dig"))))),
    fileOf("book.xlsx", "PK\u0003\u0004"),
  ];
  const sent = [];
  page.on("request", (request) => sent.push(request.postData()));
  await visit(page, `/agents/${agent.slug}/import`);

  for (const label of ["Created", "Unchanged"]) {
    await page.getByLabel("Choose files").setInputFiles(files);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await expect(figure(page, label)).toHaveText("4");
    await expect(page.getByRole("list", { name: "Remarks" })).toContainText("Save the sheet as CSV");
    await page.getByRole("button", { name: "Choose other files" }).click();
  }
  expect(sent.join()).toContain("Mend");
  expect(sent.join()).not.toContain("private words");
  expect((await agent.call("GET …/type-rules")).rules).not.toEqual([]);
});

test("a failed import says so, and can be taken up again", async ({ page, agent }) => {
  await visit(page, `/agents/${agent.slug}/import`);
  await drop(page, "log.csv", "time,type\n2026-03-13,Build\n");
  await page.route("**/imports/*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("The server could not be reached. Import again")).toBeVisible();
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(figure(page, "Created")).toHaveText("1");
});

test("a wrong file is dropped into a good agent, and taken back", async ({ page, server }) => {
  const figures = () => server.request("GET /api/v1/agents/{agent}/mind", { agent: "demo" });
  const names = () => server.request("GET /api/v1/agents/{agent}/names", { agent: "demo" });
  const before = [await figures(), await names()];
  await visit(page, "/agents/demo/import");
  await drop(page, "expenses.csv", "id,date,category,amount\nwake-9,2026-03-13,Groceries,31\nx,2026-03-14,Rent,900\n");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const imports = page.getByRole("region", { name: "Imports" });
  await expect(imports).toContainText("Created 1 session. Changed 1 session.");
  expect(await figures()).not.toEqual(before[0]);

  await imports.getByRole("link", { name: "Its sessions" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("2 sessions from one import, counted or not");
  await visit(page, "/agents/demo/import");
  await imports.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(imports).toContainText("Removed 1 session. Restored 1 session.");
  expect([await figures(), await names()]).toEqual(before);
});

test("a picked folder gives what the command gives, and its plan is corrected and remembered", async ({
  page,
  agent,
  server,
}) => {
  const folder = join(
    writeFiles(Object.fromEntries(Object.entries(HOME).map(([name, text]) => [`wren/${name}`, text]))),
    "wren",
  );
  const plan = page.getByRole("region", { name: "Plan" });
  await visit(page, `/agents/${agent.slug}/import`);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(plan).toContainText(/sessions, one to a folder.*journal entries.*about the owner/s);
  await plan.getByText("skills, for the forest").click();
  await plan.getByLabel("Take skills/prune/SKILL.md as").selectOption("Leave out");
  await expect(plan).toContainText("left out by you");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("status").first()).toContainText("Read 2 sessions, 3 calls, 4 reflections and 1 leaf.");

  const { stdout } = await server.mindpage(["import", folder, "--agent", agent.slug, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 9,
    leaves: { created: 0, unchanged: 1 },
  });
});

test("a date and a clock column are joined on screen, in the encoding that is chosen", async ({ page, agent }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/agents/${agent.slug}/import`);
  const log = Buffer.from("Tag,Uhr,activity,a column with a long name\n2026-03-13,09:30,Säen,\n", "latin1");
  await page.getByLabel("Choose files").setInputFiles(fileOf("log.csv", log));
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("not UTF-8");
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await page.getByLabel("Clock time of the start").selectOption("Uhr");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(/13 Mar.*09:30Säen/);
  await expectAccessible(page);
});

test("selected attempts, and a session with all that it holds, are deleted", async ({ page, agent }) => {
  const at = "2026-03-13T09:00:00Z";
  await agent.sessions({ id: "s", startedAt: at });
  await agent.attempts(["dig", "sow"].map((skill) => ({ at, skill, outcome: "ok", sessionId: "s" })));
  const confirm = () =>
    page
      .getByRole("dialog", { name: /for good/ })
      .getByRole("button", { name: "Delete" })
      .click();
  await visit(page, `/agents/${agent.slug}/attempts`);
  await page.getByLabel(/Select dig/).check();
  await page.getByRole("button", { name: "Delete" }).click();
  await confirm();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("1 call");

  await visit(page, `/agents/${agent.slug}/sessions?session=s`);
  await page.getByRole("button", { name: "Delete" }).click();
  await confirm();
  await expect.poll(() => agent.mind()).toMatchObject({ sessions: { total: 0 }, attempts: { total: 0 } });
});

test("a picked folder with two agents becomes two, as with the command", async ({ page, agent, server }) => {
  const files = ["workspace", "workspace-bee"].flatMap((name) => [
    [`claw/${name}/SOUL.md`, name],
    [`claw/${name}/memory/2026-03-01.md`, `A note by ${name}.`],
  ]);
  const folder = join(writeFiles(Object.fromEntries(files)), "claw");
  await visit(page, `/agents/${agent.slug}/import`);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByRole("region", { name: "Plan" })).toContainText(`imported as ${agent.slug}-bee.`);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByRole("link", { name: `${agent.slug}-bee` }).click();
  await page.waitForURL(`**/agents/${agent.slug}-bee`);

  const { stdout } = await server.mindpage(["import", folder, "--agent", agent.slug]);
  expect(stdout.match(/^0 created, 0 updated, 2 unchanged/gm)).toHaveLength(2);
});
