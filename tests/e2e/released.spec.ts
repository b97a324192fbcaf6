import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { agentOn } from "../support/agent";
import { emptyServerDatabase, SERVER_URL } from "../support/databases";
import { exportedRows, releases } from "../support/released";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";

for (const { version, read } of releases()) {
  const exported = read("export.jsonl").toString();

  async function expectWhole(agent) {
    expect(await agent.mind()).toMatchObject(JSON.parse(read("mind.json").toString()));
    const { pins } = await agent.call("GET …/pins");
    expect(
      (await agent.call("GET …/comparison", { query: { before: `pin:${pins[0].id}`, after: "all" } })).before.label,
    ).toBe("Pinned");
    const rows = exportedRows(await (await agent.call("GET …/export")).text());
    // The order of text keys follows the database's collation.
    const inOrder = (all, kind) =>
      all.filter((entry) => entry.kind === kind).sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    const stored = exportedRows(exported);
    for (const kind of new Set(stored.map((entry) => entry.kind)))
      expect(inOrder(rows, kind)).toMatchObject(inOrder(stored, kind));
  }

  test(`the embedded database of format ${version} opens whole`, async () => {
    const dataDir = scratchFolder();
    execFileSync("tar", ["-xf", "-", "-C", dataDir], { input: read("database.tar") });
    const server = await startServer({ dataDir });
    await expectWhole(agentOn(server.request, "demo"));
    await server.stop();
  });

  test(`the export of format ${version} restores whole, into an empty Postgres server if there is one`, async () => {
    const database = SERVER_URL && (await emptyServerDatabase());
    const server = await startServer({ env: { DATABASE_URL: database?.url } });
    const file = join(scratchFolder(), "export.jsonl");
    writeFileSync(file, exported);
    expect(await server.mindpage(["import", file, "--agent", "restored"])).toMatchObject({ code: 0 });
    await expectWhole(agentOn(server.request, "restored"));
    await server.stop();
    await database?.stop();
  });
}
