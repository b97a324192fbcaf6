import { gzipSync } from "node:zlib";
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
  await expect(importButton).toBeDisabled();
  await page.getByRole("button", { name: "Day first" }).click();
  await page.getByRole("combobox", { name: "Activity" }).selectOption("Job");
  await expect(preview.getByRole("row").nth(1)).toHaveText(/Sun 1 Feb.*Build<b>Fence<\/b>/);
  await expect(preview).toContainText("Rejected line 6");
  await expectAccessible(page);
  expect((await agent.mind()).sessions.total).toBe(0);

  await importButton.click();
  await expect(figure(page, "Created")).toHaveText("2");
  await expect(figure(page, "Rejected")).toHaveText("1");
  await expect(page.getByRole("region", { name: "Sources" })).toContainText("Upload of log.csv");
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
    await page.getByLabel("Drop a log here").setInputFiles(files);
    await page.getByRole("button", { name: "Import 2 files" }).click();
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
  await page.route("**/sessions", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("The server could not be reached. Import again")).toBeVisible();
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(figure(page, "Created")).toHaveText("1");
});
